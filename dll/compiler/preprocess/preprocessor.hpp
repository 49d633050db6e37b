// Turns the prelude and a main file into one run of tokens, following their directives.
#pragma once

#include "compiler/preprocess/lexer.hpp"

namespace sweepcl::compiler {

std::vector<Token> preprocess(Sources& sources, const SourceFile& main_file);

}  // namespace sweepcl::compiler
