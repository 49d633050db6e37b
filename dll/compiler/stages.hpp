// The stages that follow the preprocessor, which an EA and a custom indicator share. docs/compiler.md shows each.
#pragma once

#include <array>
#include <string_view>

#include "compiler/preprocess/translation_unit.hpp"
#include "compiler/program.hpp"

namespace sweepcl::compiler {

// The names with which SourceOptions::dump_ir is called, in order.
inline constexpr auto kStageNames =
    std::to_array<std::string_view>({"checked", "cloned", "simplified", "localised", "memoised", "hoisted", "placed",
                                     "interval-test", "scout", "scan", "watched"});

// Takes the unit's tokens. The program's strings are numbered after those already in `strings`.
Program translate(TranslationUnit& unit, layout::Model model, ir::StringPool strings = {});

}  // namespace sweepcl::compiler
