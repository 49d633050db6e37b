// The parser's view of the tokens.
#include "compiler/parse/parser.hpp"

#include <algorithm>
#include <array>

namespace sweepcl::compiler {
namespace {

constexpr auto kBuiltinTypes =
    std::to_array<std::string_view>({"void", "bool", "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong",
                                     "float", "double", "color", "datetime", "string"});

constexpr auto kKeywords = std::to_array<std::string_view>(
    {"break",   "case",   "class",  "const",  "continue",     "default",  "do",        "else",
     "enum",    "extern", "for",    "if",     "input",        "private",  "protected", "public",
     "return",  "sinput", "sizeof", "static", "struct",       "switch",   "template",  "typename",
     "virtual", "while",  "new",    "delete", "dynamic_cast", "operator", "interface"});

constexpr auto kUnsupportedWords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"union", "unions"},
    {"typedef", "function pointers"},
    {"namespace", "namespaces"},

});

const std::string_view* unsupported_feature(const Token& token) {
  for (const auto& [word, feature] : kUnsupportedWords) {
    if (token.is(word)) return &feature;
  }
  return nullptr;
}

}  // namespace

Parser::Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {
  for (const Token& token : tokens_) {
    if (token.kind == TokenKind::Invalid) throw source_error(token.where, "{}", token.text);
  }
}

const Token& Parser::peek(size_t ahead) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }

Token Parser::take() {
  Token token = peek();
  ++at_;
  return token;
}

bool Parser::accept(std::string_view spelling) {
  if (!peek().is(spelling)) return false;
  ++at_;
  return true;
}

void Parser::expect(std::string_view spelling) {
  if (!accept(spelling)) throw expected(fmt::format("'{}'", spelling));
}

Token Parser::expect_name(std::string_view what) {
  if (!is_plain_name(peek())) throw expected(what);
  return take();
}

Error Parser::expected(std::string_view what) const {
  const Token& token = peek();

  // The library parses by itself, so the mistake is in what the user wrote before including it.
  for (size_t back = std::min(at_, tokens_.size()); !token.where.is_users() && back-- > 0;) {
    const Token& earlier = tokens_[back];
    if (earlier.where.is_users()) return source_error(earlier.where, "expected {} after '{}'", what, earlier.text);
  }
  if (const auto* feature = unsupported_feature(token)) return unsupported(token.where, *feature);
  if (token.kind == TokenKind::End) return source_error(token.where, "expected {} before the end of the file", what);
  return source_error(token.where, "expected {} before '{}'", what, token.text);
}

bool Parser::is_builtin_type(const Token& token) {
  return token.kind == TokenKind::Name && std::ranges::count(kBuiltinTypes, token.text) > 0;
}

bool Parser::is_type(const Token& token) const {
  return is_builtin_type(token) || (token.kind == TokenKind::Name && type_names_.contains(token.text));
}

bool Parser::is_plain_name(const Token& token) {
  return token.kind == TokenKind::Name && !is_builtin_type(token) && std::ranges::count(kKeywords, token.text) == 0 &&
         unsupported_feature(token) == nullptr;
}

}  // namespace sweepcl::compiler
