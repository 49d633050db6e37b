// Splits source text into tokens.
#pragma once

#include <string>
#include <vector>

#include "compiler/source/source.hpp"

namespace sweepcl::compiler {

// `Invalid` is an error only where it is compiled: not in a skipped #ifdef or a #property.
enum class TokenKind { Name, Number, String, Character, Date, Color, Symbol, Invalid, End };

struct Token {
  TokenKind kind = TokenKind::End;
  std::string text;  // a literal's content with its escapes resolved; for `Invalid`, what is wrong
  Location where;
  bool starts_line = false;

  [[nodiscard]] bool is(std::string_view spelling) const {
    return (kind == TokenKind::Symbol || kind == TokenKind::Name) && text == spelling;
  }
};

// In SweepCL's own files, `__name` becomes `$name`, which no user's program can spell.
std::vector<Token> tokenize(const SourceFile& file);

}  // namespace sweepcl::compiler
