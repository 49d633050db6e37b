// Writes tables.
#include "formats/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace sweepcl {
namespace {

void add_csv_row(std::string& text, Table::Row row) {
  for (std::string& cell : row) {
    if (cell.find_first_of(",\"\r\n") != std::string::npos) cell = fmt::format("\"{}\"", replaced(cell, "\"", "\"\""));
  }
  text.append(joined(row, ",")).append("\n");
}

}  // namespace

std::string format_csv(const Table& table) {
  std::string text;
  add_csv_row(text, table.header);
  for (size_t i = 0; i < table.size; ++i) add_csv_row(text, table.row(i));
  return text;
}

std::string format_columns(const Table& table, size_t most_rows) {
  std::vector<Table::Row> rows = {table.header};
  for (size_t i = 0; i < std::min(table.size, most_rows); ++i) rows.push_back(table.row(i));
  std::vector<size_t> widths(table.header.size());
  for (const Table::Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (Table::Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) row[i] = fmt::format("{:>{}}", row[i], widths[i]);
    text.append(joined(row, "  ")).append("\n");
  }
  if (table.size > most_rows) text += fmt::format("... and {} more\n", table.size - most_rows);
  return text;
}

std::string format_fixed(double value, int decimals) {
  if (std::isnan(value)) return "";
  const std::string text = fmt::format("{:.{}f}", value, decimals);
  return text.find_first_not_of("-0.") == std::string::npos ? replaced(text, "-", "") : text;
}

}  // namespace sweepcl
