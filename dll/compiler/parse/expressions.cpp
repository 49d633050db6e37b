// Parses expressions. Precedence is C++'s.
#include <array>

#include "compiler/parse/parser.hpp"
#include "compiler/source/nesting.hpp"

namespace sweepcl::compiler {
namespace {

using ast::Expr;
using ast::ExprKind;

constexpr auto kPrecedence = std::to_array<std::pair<std::string_view, int>>({{"||", 0},
                                                                              {"&&", 1},
                                                                              {"|", 2},
                                                                              {"^", 3},
                                                                              {"&", 4},
                                                                              {"==", 5},
                                                                              {"!=", 5},
                                                                              {"<", 6},
                                                                              {"<=", 6},
                                                                              {">", 6},
                                                                              {">=", 6},
                                                                              {"<<", 7},
                                                                              {">>", 7},
                                                                              {"+", 8},
                                                                              {"-", 8},
                                                                              {"*", 9},
                                                                              {"/", 9},
                                                                              {"%", 9}});

int precedence_of(const Token& token) {
  for (const auto& [symbol, precedence] : kPrecedence) {
    if (token.is(symbol)) return precedence;
  }
  return -1;
}

bool is_assignment(const Token& token) {
  return token.kind == TokenKind::Symbol && token.text.ends_with('=') && precedence_of(token) < 0;
}

template <typename... Operands>
Expr node(ExprKind kind, Token token, Operands... operands) {
  Expr result{kind, std::move(token)};
  (result.operands.push_back(std::move(operands)), ...);
  return result;
}

}  // namespace

// expression = assignment ("," assignment)*
Expr Parser::parse_expression() {
  Nesting nesting(depth_, peek().where);
  Expr left = parse_assignment();
  while (peek().is(",")) {
    nesting.deepen(peek().where);
    Token comma = take();
    left = node(ExprKind::Binary, std::move(comma), std::move(left), parse_assignment());
  }
  return left;
}

// assignment = binary (assign-operator assignment | "?" expression ":" assignment)?
Expr Parser::parse_assignment() {
  const Nesting nesting(depth_, peek().where);
  Expr left = parse_binary(0);
  if (!is_assignment(peek()) && !peek().is("?")) return left;
  Token sign = take();
  if (!sign.is("?")) return node(ExprKind::Assign, std::move(sign), std::move(left), parse_assignment());
  Expr chosen = parse_expression();
  expect(":");
  return node(ExprKind::Conditional, std::move(sign), std::move(left), std::move(chosen), parse_assignment());
}

// binary = unary (operator unary)*
Expr Parser::parse_binary(int lowest_precedence) {
  Nesting nesting(depth_, peek().where);
  Expr left = parse_unary();
  while (precedence_of(peek()) >= lowest_precedence) {
    nesting.deepen(peek().where);
    Token sign = take();
    Expr right = parse_binary(precedence_of(sign) + 1);
    left = node(ExprKind::Binary, std::move(sign), std::move(left), std::move(right));
  }
  return left;
}

// unary = ("-" | "+" | "!" | "~" | "++" | "--" | "&" | "*" | "delete" | "(" type ")") unary
//       | "new" type arguments? | ("sizeof" | "typename") "(" expression ")" | postfix
Expr Parser::parse_unary() {
  const Nesting nesting(depth_, peek().where);
  const Token& token = peek();
  if (accept("new")) {
    Token type = parse_type();
    return {ExprKind::New, std::move(type), peek().is("(") ? parse_arguments() : std::vector<Expr>{}};
  }
  if (token.is("(") && (peek(1).is("const") || (is_type(peek(1)) && peek(2).is("*") && peek(3).is(")")))) {
    take();
    accept("const");
    Token type = parse_type();
    expect(")");
    return node(ExprKind::Cast, std::move(type), parse_unary());
  }
  if (token.is("-") || token.is("+") || token.is("!") || token.is("~") || token.is("++") || token.is("--") ||
      token.is("&") || token.is("*") || token.is("delete")) {
    Token sign = take();
    return node(ExprKind::Prefix, std::move(sign), parse_unary());
  }
  // Before a name, even an unknown word in brackets can only be a type.
  if (token.is("(") && peek(2).is(")") &&
      (is_type(peek(1)) || (is_plain_name(peek(1)) && peek(3).kind == TokenKind::Name))) {
    Token type = peek(1);
    at_ += 3;
    return node(ExprKind::Cast, std::move(type), parse_unary());
  }
  if (!token.is("sizeof") && !token.is("typename")) return parse_postfix();
  const ExprKind kind = token.is("sizeof") ? ExprKind::SizeOf : ExprKind::TypeName;
  Token word = take();
  if (!is_type(peek(1)) || !peek(2).is(")")) return node(kind, std::move(word), parse_condition());
  Expr zero = node(ExprKind::Cast, peek(1));
  at_ += 3;
  return node(kind, std::move(word), std::move(zero));
}

// postfix = primary (arguments | "[" assignment,+ "]" | "." name | "++" | "--")*
Expr Parser::parse_postfix() {
  Nesting nesting(depth_, peek().where);
  for (Expr left = parse_primary();; nesting.deepen(peek().where)) {
    if (peek().is("(")) {
      Token name = left.token;
      left = node(ExprKind::Call, std::move(name), std::move(left));
      for (Expr& argument : parse_arguments()) left.operands.push_back(std::move(argument));
    } else if (peek().is("[")) {
      do {
        nesting.deepen(peek().where);
        Token bracket = take();
        left = node(ExprKind::Index, std::move(bracket), std::move(left), parse_assignment());
      } while (peek().is(","));
      expect("]");
    } else if (accept(".")) {
      left = node(ExprKind::Member, expect_name("a member's name"), std::move(left));
    } else if (peek().is("++") || peek().is("--")) {
      left = node(ExprKind::Postfix, take(), std::move(left));
    } else {
      return left;
    }
  }
}

// primary = literal | string+ | "(" expression ")" | type arguments | (name? "::")? name
//         | "dynamic_cast" "<" type ">" "(" expression ")"
Expr Parser::parse_primary() {
  const Token& token = peek();
  if (token.is("(")) return parse_condition();
  if (accept("dynamic_cast")) {
    expect("<");
    accept("const");
    Token type = parse_type();
    expect(">");
    return node(ExprKind::CheckedCast, std::move(type), parse_condition());
  }
  if (is_type(token) && peek(1).is("(")) {
    Token type = take();
    std::vector<Expr> arguments = parse_arguments();
    return {arguments.size() == 1 ? ExprKind::Cast : ExprKind::Temporary, std::move(type), std::move(arguments)};
  }
  if (token.kind == TokenKind::Name || token.is("::")) {
    std::string qualifier;
    if (token.is("::") || peek(1).is("::")) qualifier = take().text;
    accept("::");
    return {ExprKind::Name, expect_name("a value"), {}, qualifier};
  }
  if (token.kind == TokenKind::Symbol || token.kind == TokenKind::End) throw expected("a value");
  Token literal = take();
  while (literal.kind == TokenKind::String && peek().kind == TokenKind::String) literal.text += take().text;
  return node(ExprKind::Literal, std::move(literal));
}

// arguments = "(" assignment,* ")"
std::vector<Expr> Parser::parse_arguments() {
  std::vector<Expr> arguments;
  expect("(");
  for (bool more = !peek().is(")"); more; more = accept(",")) arguments.push_back(parse_assignment());
  expect(")");
  return arguments;
}

}  // namespace sweepcl::compiler
