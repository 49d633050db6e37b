// Lowers calls: passes arguments, dispatches virtual methods, and expands the few functions that the compiler itself
// defines.
#include "compiler/check/lower/calls.hpp"

#include <algorithm>
#include <span>

#include "compiler/check/lower/lowering.hpp"
#include "compiler/check/types/conversions.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/ir/pool.hpp"

namespace sweepcl::compiler {

using ir::basic;
using ir::ExprPtr;
using ir::Type;
using ir::TypeKind;

namespace {

Operand nothing(Location where) { return {.type = basic(TypeKind::Void), .where = where}; }

}  // namespace

CallLowering::CallLowering(Lowering& parts)
    : module_(parts.module),
      frame_(parts.frame),
      scopes_(parts.scopes),
      refusals_(parts.refusals),
      types_(parts.types),
      functions_(parts.functions),
      code_(parts.code),
      expressions_(parts.expressions),
      operators_(parts.operators),
      function_pointers_(parts.function_pointers),
      objects_(parts.objects),
      pointers_(parts.pointers),
      strings_(parts.strings),
      unions_(parts.unions) {}

std::vector<Pending> CallLowering::arguments_of(std::span<const ast::Expr> syntax) {
  std::vector<Pending> arguments;
  for (const ast::Expr& argument : syntax) arguments.push_back(expressions_.aside(argument));
  return arguments;
}

Operand CallLowering::call(const ast::Expr& syntax) {
  const ast::Expr& callee = syntax.operands[0];
  const bool is_plain = callee.kind == ast::ExprKind::Name;
  std::optional<ir::Place> object = frame_.self;
  std::vector<const Scope*> scopes;
  if (callee.kind == ast::ExprKind::Member) {
    const Operand owner = pointers_.object_of(expressions_.expression(callee.operands[0]));
    if (owner.type->is(TypeKind::String) || owner.type->is_array()) return builtin_method(owner, syntax);
    if (!scopes_.has_members(owner.type)) throw source_error(callee.token.where, "{} has no methods", owner.type->name);
    object = owner.place;
    scopes = (callee.qualifier.empty() ? scopes_.members_of(owner.type) : types_.scope_named(callee))->chain(false);
  } else if (is_plain) {
    const Scope* start = types_.scope_named(callee);
    scopes = start->chain(callee.qualifier.empty() || start == scopes_.globals());
  } else {
    return function_pointers_.call_through(expressions_.expression(callee), syntax);
  }

  // A special form gives way to any declared function of its name that takes this many arguments.
  bool is_declared = false;
  bool has_room = false;
  for (const Scope* scope : scopes) {
    for (auto [entry, end] = scope->functions.equal_range(callee.token.text); entry != end; ++entry) {
      is_declared = is_declared || entry->second.declaration->role != ast::FunctionRole::Constructor;
      has_room = has_room || entry->second.declaration->parameters.size() + 1 >= syntax.operands.size();
    }
  }
  if (const auto result = !has_room && is_plain ? special_form(syntax) : std::nullopt) return *result;
  const auto given = std::span(syntax.operands).subspan(1);
  if (!is_declared) {
    if (const ValueSymbol* pointer = find_value(scopes, callee.token.text))
      return function_pointers_.call_through(expressions_.value_symbol(*pointer, object, callee.token), syntax);
    const std::string prefix = callee.qualifier.empty() || callee.qualifier == "::" ? "" : callee.qualifier + "::";
    const Type* type = is_plain ? scopes_.find_type(prefix + callee.token.text) : nullptr;
    if (type == nullptr) throw refusals_.unknown(callee.token, is_plain ? "function" : "method");
    return objects_.made_from(type, given, callee.token.where);
  }
  std::vector<const Type*> types;
  types.reserve(callee.type_arguments.size());
  for (const Token& name : callee.type_arguments) types.push_back(types_.type_named(name));
  std::vector<Pending> arguments = arguments_of(given);
  Instance& instance = functions_.choose(scopes, callee.token, arguments, types);
  return invoke(instance, std::move(arguments), object, callee.token.where, callee.qualifier.empty());
}

// The methods of strings and arrays are functions in dll/stdlib/builtin/methods.mqh, which take their owner first.
Operand CallLowering::builtin_method(const Operand& owner, const ast::Expr& syntax) {
  Token name = syntax.token;
  name.text.insert(0, owner.type->is_array() ? "$array_method_" : "$string_method_");
  if (!scopes_.builtins()->functions.contains(name.text))
    throw unsupported(name.where, fmt::format("the method '{}' of {}", syntax.token.text, owner.type->name),
                      owner.type->is_array() ? "use an Array function" : "use a String function");
  std::vector<Pending> arguments = arguments_of(std::span(syntax.operands).subspan(1));
  arguments.insert(arguments.begin(), {{}, owner});
  if (!functions_.any_takes(*scopes_.builtins(), name.text, arguments))
    throw source_error(name.where, "'{}' cannot be called on this {} with these arguments", syntax.token.text,
                       owner.type->name);
  Instance& instance = functions_.choose({scopes_.builtins()}, name, arguments);
  return invoke(instance, std::move(arguments), std::nullopt, name.where);
}

// Expands a call of a function that only the compiler can define. Returns nothing if the name is not one of those.
std::optional<Operand> CallLowering::special_form(const ast::Expr& syntax) {
  const Token& name = syntax.token;
  const auto arguments = std::span(syntax.operands).subspan(1);
  const bool is_max = name.is("MathMax") || name.is("fmax");
  if (is_max || name.is("MathMin") || name.is("fmin")) {
    if (arguments.size() != 2) throw source_error(name.where, "{} takes two numbers", name.text);
    const Operand second = operand_of(code_.hold(value_of(expressions_.expression(arguments[1]))), name.where);
    const Operand first = operand_of(code_.hold(value_of(expressions_.expression(arguments[0]))), name.where);
    const ir::ExprPtr first_wins = value_of(operators_.operate(is_max ? ">" : "<", first, second, name.where));
    const Type* type = arithmetic_type(first.type, second.type);
    return operand_of(ir::select(first_wins, expressions_.value_as(type, first), expressions_.value_as(type, second)),
                      name.where);
  }
  if (name.is("GetPointer") || name.is("CheckPointer")) {
    if (arguments.size() != 1) throw source_error(name.where, "{} takes one object", name.text);
    const Operand object = expressions_.expression(arguments[0]);
    return name.is("GetPointer") ? operand_of(pointers_.pointer_to(object), name.where)
                                 : pointers_.check_pointer(object);
  }
  if (name.is("ZeroMemory")) {
    if (arguments.size() != 1) throw source_error(name.where, "ZeroMemory takes one variable");
    objects_.clear(writable(expressions_.expression(arguments[0])));
  } else if (name.is("$construct")) {
    objects_.construct(writable(expressions_.expression(arguments[0])), {}, name.where);
  } else if (name.is("$destroy")) {
    objects_.destroy(writable(expressions_.expression(arguments[0])), name.where);
  } else if (name.is("$reserve")) {
    ir::Stmt reserve{.kind = ir::StmtKind::Reserve,
                     .where = name.where,
                     .place = writable(expressions_.expression(arguments[0])).field(ir::kItems)};
    for (size_t i = 1; i < arguments.size(); ++i)
      reserve.values.push_back(value_of(expressions_.expression(arguments[i])));
    code_.emit(std::move(reserve));
  } else if (name.is("$pack") || name.is("$unpack")) {
    unions_.move_bytes(name.is("$pack") ? UnionLowering::Bytes::Pack : UnionLowering::Bytes::Unpack,
                       expressions_.expression(arguments[0]).place.value(),
                       expressions_.expression(arguments[1]).place.value(),
                       value_of(expressions_.expression(arguments[2])), name.where);
  } else if (name.is("$fail")) {
    code_.emit(ir::failure(arguments[0].token.text, value_of(expressions_.expression(arguments[1])), name.where));
  } else {
    return strings_.text_form(name, arguments);
  }
  return nothing(name.where);
}

ir::Place CallLowering::reference_to(const Operand& argument, const Type* parameter) {
  if (argument.type->is(TypeKind::Pointer) && parameter->is(TypeKind::Struct))
    return reference_to(pointers_.object_of(argument), parameter);
  if (argument.place && parameter->is_array()) return *argument.place;
  if (const auto place = argument.place ? as_base(*argument.place, parameter) : std::nullopt) return *place;
  ir::Place copy = code_.temporary(parameter);
  objects_.store(copy, argument);
  return copy;
}

Operand CallLowering::invoke(Instance& instance, std::vector<Pending> arguments, const std::optional<ir::Place>& object,
                             Location where, bool may_dispatch) {
  const FunctionSymbol& symbol = *instance.symbol;
  if (symbol.declaration->is_idle && is_reached_ && where.is_users())
    module_.idle_calls.insert(symbol.declaration->name.text);
  const std::vector<ast::Variable>& parameters = symbol.declaration->parameters;
  for (size_t i = arguments.size(); i < parameters.size(); ++i) {
    const auto scope = scopes_.enter(&scopes_.open_scope(instance.scope));
    if (const ast::Expr* initial = symbol.default_of(i)) arguments.push_back(expressions_.aside(*initial));
  }

  // MQL5 evaluates arguments from the last to the first.
  ir::Stmt call{.kind = ir::StmtKind::Call, .where = where};
  for (size_t i = arguments.size(); i-- > 0;) {
    ir::append(code_.current(), std::move(arguments[i].code));
    if (i >= parameters.size()) continue;
    if (parameters[i].is_reference) {
      call.references.push_back(reference_to(arguments[i].operand, instance.parameters[i]));
      continue;
    }
    const bool code_follows =
        std::ranges::any_of(std::span(arguments).first(i), [](const Pending& each) { return !each.code.empty(); });
    const ir::ExprPtr value = expressions_.value_as(instance.parameters[i], arguments[i].operand);
    call.values.push_back(code_follows ? code_.hold(value) : value);
  }
  std::ranges::reverse(call.values);

  const bool has_result = !instance.result->is(TypeKind::Void);
  const ir::Place result = has_result ? code_.temporary(instance.result) : ir::Place{};
  if (symbol.declaration->is_imported) {
    code_.call_imported(symbol.declaration->name.text, where);
    return has_result ? operand_at(result, true, where) : nothing(where);
  }
  if (instance.intrinsic != nullptr) {
    // A missing call gets a statement of its own, which dead-code elimination can then remove or replace.
    ir::ExprPtr value = ir::call(instance.intrinsic, std::move(call.values), where);
    const bool is_missing = instance.intrinsic->kind == ir::Intrinsic::Kind::Missing;
    if (!instance.intrinsic->has_effect()) return operand_of(is_missing ? code_.hold(value) : value, where);
    code_.emit({.kind = ir::StmtKind::Effect, .where = where, .place = result, .value = std::move(value)});
    return has_result ? operand_at(result, true, where) : nothing(where);
  }

  const std::string& name = symbol.declaration->name.text;
  const bool is_virtual = may_dispatch && symbol.scope->object != nullptr && symbol.scope->object->class_number != 0 &&
                          functions_.version_for(symbol.scope->object, instance).second;
  if (symbol.definition == nullptr && !is_virtual) throw source_error(where, "'{}' is declared but has no body", name);
  if (symbol.needs_object()) {
    const auto self = object ? as_base(*object, symbol.scope->object) : std::nullopt;
    if (!self) throw source_error(where, "the method '{}' needs an object", name);
    call.references.push_back(*self);
  }
  if (has_result) call.references.push_back(result);
  std::ranges::reverse(call.references);
  if (is_virtual) {
    code_.for_all_classes([this, call, has_result, &instance] { dispatch(call, has_result ? 1 : 0, instance); });
  } else {
    call.callee = functions_.function_of(instance);
    code_.emit(std::move(call));
  }
  for (const Pending& argument : arguments) {
    if (argument.operand.original) objects_.store(*argument.operand.original, argument.operand);
  }
  // An object that a function returns may be passed on by any reference.
  return has_result ? operand_at(result, !instance.result->is(TypeKind::Struct), where) : nothing(where);
}

ExprPtr CallLowering::call_builtin(const char* name, const std::vector<ExprPtr>& values, Location where) {
  std::vector<Pending> arguments;
  arguments.reserve(values.size());
  for (const ExprPtr& value : values) arguments.push_back({{}, operand_of(value, where)});
  Instance& instance = functions_.choose({scopes_.builtins()}, {TokenKind::Name, name, where}, arguments);
  return value_of(invoke(instance, std::move(arguments), std::nullopt, where));
}

// A virtual call is a test of the object's class before each version. Inlining drops those that the object cannot
// need.
void CallLowering::dispatch(const ir::Stmt& call, size_t object_at, Instance& method) {
  const ir::Place& object = call.references[object_at];
  std::vector<std::pair<Instance*, ir::ExprPtr>> versions;
  for (const Type* type : std::vector(module_.classes)) {
    if (!type->distance_to(object.type())) continue;
    Instance* version = functions_.version_for(type, method).first;
    auto found = std::ranges::find(versions, version, &decltype(versions)::value_type::first);
    if (found == versions.end()) found = versions.insert(found, {version, ir::boolean(false)});
    found->second = ir::binary(ir::Op::Or, found->second, ir::is_exactly(object, type));
  }
  const std::string& name = method.symbol->declaration->name.text;
  ir::Body body =
      ir::only(ir::failure(fmt::format("'{}' has no body for this object", name), ir::integer(0), call.where));
  for (auto& [version, applies] : versions) {
    if (version->symbol->definition == nullptr) continue;
    ir::Stmt direct = call;
    direct.callee = functions_.function_of(*version);
    direct.references[object_at].steps.push_back({.as = version->symbol->scope->object});
    body = versions.size() == 1 ? ir::only(std::move(direct))
                                : ir::only(ir::branch(applies, ir::only(std::move(direct)), std::move(body)));
  }
  ir::append(code_.current(), std::move(body));
}

}  // namespace sweepcl::compiler
