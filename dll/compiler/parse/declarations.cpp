// Parses declarations: variables, functions, enumerations, structures and classes.
#include <algorithm>
#include <array>

#include "compiler/parse/parser.hpp"
#include "compiler/source/nesting.hpp"

namespace sweepcl::compiler {
namespace {

constexpr auto kIntrinsicWords =
    std::to_array<std::string_view>({"$pure", "$lookup", "$market", "$request", "$account", "$trade", "$text"});

bool is_access(const Token& token) { return token.is("public") || token.is("protected") || token.is("private"); }

}  // namespace

// program = declaration*
std::vector<ast::Declaration> Parser::parse_program() {
  std::vector<ast::Declaration> declarations;
  while (peek().kind != TokenKind::End) parse_declaration(declarations, "");
  return declarations;
}

// declaration = ";" | "input" "group" string | specifiers (enum | class | type) (function | variables? ";")
void Parser::parse_declaration(std::vector<ast::Declaration>& out, const std::string& owner) {
  const Nesting nesting(depth_, peek().where);
  if (accept(";")) return;
  if (peek().is("$import") || peek().is("$end_import")) {
    imports_ = take().is("$import");
    return;
  }
  Specifiers specifiers = parse_specifiers();
  if (specifiers.is_input && accept("group")) {
    if (peek().kind != TokenKind::String) throw expected("the group's title");
    while (peek().kind == TokenKind::String) take();
    return;
  }

  Token type = peek(1);
  if (peek().is("enum")) {
    out.push_back({parse_enum()});
  } else if (class_follows()) {
    if (!specifiers.type_parameters.empty()) template_names_.insert(type.text);
    type_names_.insert(type.text);
    if (peek(2).is(";")) {
      at_ += 3;
      return;
    }
    out.push_back({parse_class(specifiers)});
  } else {
    // A constructor or destructor has no result type.
    ast::Function function{.result = {TokenKind::Name, "void", peek().where}, .name = {}, .owner = owner};
    const size_t name_at = peek(1).is("::") ? 2 : 0;
    const bool typeless =
        peek(name_at).is("~") || (peek(name_at + 1).is("(") && peek(name_at).is(name_at > 0 ? peek().text : owner));
    type = typeless ? function.result : parse_type();
    specifiers.is_input = accept("input") || specifiers.is_input;
    if (peek(1).is("::")) {
      function.owner = take().text;
      take();
    }
    if (peek().is("~") || peek().is("operator") ||
        (peek(1).is("(") && (!function.owner.empty() || parameters_follow()))) {
      function.result = type;
      out.push_back({parse_function(std::move(function), specifiers)});
      return;
    }
    if (function.owner != owner) {
      if (!specifiers.type_parameters.empty()) throw unsupported(peek().where, "a class template's static data");
      for (ast::Variable& variable : parse_variables(type, specifiers)) {
        variable.owner = function.owner;
        out.push_back({std::move(variable)});
      }
      return;
    }
  }
  if (accept(";")) return;
  for (ast::Variable& variable : parse_variables(type, specifiers)) out.push_back({std::move(variable)});
}

// specifiers = ("template" "<" ("typename" name),+ ">")? ("const" | "static" | "input" | "virtual" | ...)*
Parser::Specifiers Parser::parse_specifiers() {
  Specifiers specifiers;
  if (accept("template")) {
    expect("<");
    do {
      expect("typename");
      specifiers.type_parameters.push_back(expect_name("a type parameter").text);
    } while (accept(","));
    expect(">");
  }
  for (;;) {
    if (accept("const")) {
      specifiers.is_const = true;
    } else if (accept("static")) {
      specifiers.is_static = true;
    } else if (accept("input") || accept("sinput")) {
      specifiers.is_input = true;
    } else if (accept("virtual")) {
      specifiers.is_virtual = true;
    } else if (accept("$missing")) {
      specifiers.intrinsic = "$missing";
      specifiers.missing_feature = parse_condition().token.text;
    } else if (peek().kind == TokenKind::Name && std::ranges::count(kIntrinsicWords, peek().text) > 0) {
      specifiers.intrinsic = take().text;
    } else if (!accept("extern") && !accept("inline")) {
      return specifiers;
    }
  }
}

// type = "unsigned"? name ("<" type,+ ">")? "const"? ("*" "const"?)?
Token Parser::parse_type() {
  const bool is_unsigned = accept("unsigned");
  Token type = is_builtin_type(peek()) ? take() : expect_name("a type");
  if (is_unsigned) type.text = "u" + type.text;
  if (accept("<")) {
    const Nesting nesting(depth_, type.where);
    type.text += "<" + parse_type().text;
    while (accept(",")) type.text += "," + parse_type().text;
    if (peek().is(">>")) {
      tokens_[at_].text = ">";
    } else {
      expect(">");
    }
    type.text += ">";
  }
  accept("const");
  if (accept("*")) type.text += "*";
  accept("const");
  return type;
}

// enum = "enum" name "{" (name ("=" expression)?),* "}"
ast::Enum Parser::parse_enum() {
  expect("enum");
  ast::Enum result{expect_name("the enumeration's name")};
  type_names_.insert(result.name.text);
  expect("{");
  while (!accept("}")) {
    result.members.push_back({expect_name("a member's name"), std::nullopt});
    if (accept("=")) result.members.back().value = parse_assignment();
    if (!peek().is("}")) expect(",");
  }
  return result;
}

bool Parser::class_follows() const { return peek().is("struct") || peek().is("class") || peek().is("interface"); }

// class = ("struct" | "class" | "interface") name "final"? (":" access? name)? "{" (access ":" | declaration)* "}"
ast::Class Parser::parse_class(const Specifiers& specifiers) {
  const Token word = take();
  ast::Class result{expect_name("a name"), std::nullopt, {}, !word.is("struct"), specifiers.type_parameters};
  const std::set<std::string> outer_types = result.type_parameters.empty() ? std::set<std::string>{} : type_names_;
  type_names_.insert(result.type_parameters.begin(), result.type_parameters.end());
  accept("final");
  if (accept(":")) {
    if (is_access(peek())) take();
    result.base = parse_type();
  }
  expect("{");
  while (!accept("}")) {
    if (is_access(peek())) {
      take();
      expect(":");
    } else {
      parse_declaration(result.members, result.name.text);
    }
  }
  for (ast::Declaration& member : result.members) {
    if (auto* method = std::get_if<ast::Function>(&member.item); method != nullptr && word.is("interface"))
      method->is_virtual = true;
  }
  if (!result.type_parameters.empty()) type_names_ = outer_types;
  return result;
}

// Tells `double Lots(int risk)` from `CAverage fast(12)`.
bool Parser::parameters_follow() const {
  const Token& first = peek(2);
  if (first.is(")") || first.is("const") || first.is("...")) return true;
  if (is_type(first)) return !peek(3).is("(") && !peek(3).is("::");
  return first.kind == TokenKind::Name && (peek(3).kind == TokenKind::Name || peek(3).is("&"));
}

// Brackets are named by the first, as in the syntax tree.
Token Parser::parse_operator_name() {
  Token name = take();
  if (peek().kind != TokenKind::Symbol || peek().is("(")) throw expected("an operator");
  name.text += take().text;
  if (name.text.ends_with('[')) expect("]");
  return name;
}

// function = ("~"? name | "operator" sign) parameters ("const" | "override" | "final")* (":" (name arguments),+)?
// (block | ";")
ast::Function Parser::parse_function(ast::Function function, const Specifiers& specifiers) {
  const bool destroys = accept("~");
  function.name = peek().is("operator") ? parse_operator_name() : expect_name("a function's name");
  function.is_imported = imports_;
  if (function.name.text == function.owner) {
    function.role = destroys ? ast::FunctionRole::Destructor : ast::FunctionRole::Constructor;
    if (destroys) function.name.text.insert(0, "~");
  }
  function.is_static = specifiers.is_static;
  function.is_virtual = specifiers.is_virtual;
  function.intrinsic = specifiers.intrinsic;
  function.missing_feature = specifiers.missing_feature;
  function.type_parameters = specifiers.type_parameters;

  const std::set<std::string> outer_types = function.type_parameters.empty() ? std::set<std::string>{} : type_names_;
  type_names_.insert(function.type_parameters.begin(), function.type_parameters.end());
  parse_parameters(function);
  function.is_const = accept("const");
  while (accept("override") || accept("final") || accept("export")) {
  }
  if (accept("=")) take();  // 0, NULL or delete: it has no body
  for (bool more = accept(":"); more; more = accept(",")) {
    Token name = expect_name("a member's name");
    function.initializers.push_back({std::move(name), parse_arguments()});
  }
  if (!accept(";")) function.body = parse_block();
  if (!function.type_parameters.empty()) type_names_ = outer_types;
  return function;
}

// parameters = "(" ("void" | ("const"? type "&"? name? dimensions ("=" expression)?),*) ")"
void Parser::parse_parameters(ast::Function& function) {
  expect("(");
  if (peek().is("void") && peek(1).is(")")) take();
  for (bool more = !peek().is(")"); more; more = accept(",")) {
    if (!peek().where.is_users() && accept("...")) {
      function.is_variadic = true;
      break;
    }
    const bool is_const = accept("const");
    ast::Variable parameter{.type = parse_type(), .name = {TokenKind::Name, "", peek().where}};
    parameter.is_const = is_const && !parameter.type.text.ends_with('*');
    parameter.is_reference = accept("&");
    if (is_plain_name(peek())) parameter.name = take();
    parse_dimensions(parameter);
    if (accept("=")) parameter.initial = parse_assignment();
    function.parameters.push_back(std::move(parameter));
  }
  expect(")");
}

// variables = (name dimensions ("=" initializer | arguments)?),+ ";"
std::vector<ast::Variable> Parser::parse_variables(const Token& type, const Specifiers& specifiers) {
  std::vector<ast::Variable> variables;
  do {
    // Each name has its own star, and `const` before one is about the object.
    Token own_type = type;
    if (!variables.empty() && own_type.text.ends_with('*')) own_type.text.pop_back();
    if (accept("*")) own_type.text += "*";
    const bool is_const = specifiers.is_const && !own_type.text.ends_with('*');
    ast::Variable variable{own_type, expect_name("a name"), is_const, specifiers.is_static, specifiers.is_input};
    parse_dimensions(variable);
    if (accept("=")) {
      variable.initial = parse_initializer();
    } else if (peek().is("(")) {
      variable.constructor_arguments = parse_arguments();
    }
    variables.push_back(std::move(variable));
  } while (accept(","));
  expect(";");
  return variables;
}

// dimensions = ("[" expression?,+ "]")*
void Parser::parse_dimensions(ast::Variable& variable) {
  while (accept("[")) {
    do {
      variable.dimensions.push_back(peek().is("]") || peek().is(",") ? std::nullopt
                                                                     : std::optional(parse_assignment()));
    } while (accept(","));
    expect("]");
  }
  if (variable.dimensions.size() > 4) throw source_error(variable.name.where, "an array has at most 4 dimensions");
}

// initializer = expression | "{" initializer,* "}"
ast::Expr Parser::parse_initializer() {
  if (!peek().is("{")) return parse_assignment();
  const Nesting nesting(depth_, peek().where);
  ast::Expr list{ast::ExprKind::List, take()};
  while (!accept("}")) {
    list.operands.push_back(parse_initializer());
    if (!peek().is("}")) expect(",");
  }
  return list;
}

}  // namespace sweepcl::compiler
