// Tables as the optimisation XML of MetaTrader, and as JSON.
#pragma once

#include "formats/table.hpp"

namespace sweepcl {

// Names and values that describe a run.
using Facts = std::vector<std::pair<std::string, std::string>>;

// A SpreadsheetML workbook of one sheet. `properties` are the document's, such as Title.
std::string format_workbook(const Table& table, std::string_view sheet, const Facts& properties);

// An object with the facts, and for each table an array with an object for each row.
std::string format_json(const Facts& facts, const std::vector<std::pair<std::string, const Table*>>& tables);

}  // namespace sweepcl
