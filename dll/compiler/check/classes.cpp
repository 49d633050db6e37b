// Declares classes and their templates, and lowers virtual calls and destruction.
#include <algorithm>

#include "compiler/check/checker.hpp"
#include "compiler/check/conversions.hpp"
#include "compiler/check/missing.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/ir/pool.hpp"
#include "support/text.hpp"

namespace sweepcl::compiler {
namespace {

using ir::TypeKind;

// It stops a template that is made of ever larger versions of itself.
constexpr size_t kLongestTypeName = 2000;

// "A,B<C,D>" has two.
std::vector<std::string> type_arguments_in(std::string_view list) {
  std::vector<std::string> arguments(1);
  int depth = 0;
  for (const char c : list) {
    depth += c == '<' ? 1 : c == '>' ? -1 : 0;
    if (c == ',' && depth == 0) {
      arguments.emplace_back();
    } else {
      arguments.back() += c;
    }
  }
  return arguments;
}

}  // namespace

const ir::Type* Checker::object_base() const { return builtins_->types.at("$Object"); }

// A pointer may be declared before its class is.
ir::Type& Checker::announce(const std::string& name) {
  Type*& type = announced_[name];
  if (type == nullptr || members_.contains(type)) type = &module_.types.add(TypeKind::Struct, name);
  return *type;
}

const ir::Type* Checker::pointer_type(const Token& name) {
  const Token pointee{name.kind, name.text.substr(0, name.text.size() - 1), name.where};
  if (pointee.is("void")) return module_.types.pointer(object_base());
  if (find_type(pointee.text) == nullptr && announced_.contains(pointee.text))
    return module_.types.pointer(announced_.at(pointee.text));
  const Type* type = type_named(pointee);
  if (!type->is(TypeKind::Struct)) throw source_error(name.where, "only a class has pointers, not {}", type->name);
  return module_.types.pointer(type);
}

void Checker::declare_class(const ast::Class& syntax) {
  if (!syntax.type_parameters.empty()) {
    class_templates_[syntax.name.text] = {&syntax, scope_};
    return;
  }
  // Its name is declared last, so that it cannot hold itself. Methods look their types up later.
  Type& type = announce(syntax.name.text);
  define_class(type, syntax);
  if (!scope_->types.emplace(type.name, &type).second)
    throw source_error(syntax.name.where, "'{}' is already declared", type.name);
}

void Checker::define_class(Type& type, const ast::Class& syntax) {
  Scope& members = open_scope(scope_);
  members.object = &type;
  if (syntax.base || syntax.is_class) {
    type.base = syntax.base ? type_named(*syntax.base) : object_base();
    if (!type.base->is(TypeKind::Struct) || unfinished_classes_.contains(type.base))
      throw source_error(syntax.name.where, "a base must be a class or a structure that is already defined");
    type.fields.push_back({"base", type.base});
    members.base = members_.at(type.base);
  }
  if (syntax.is_class) {
    module_.classes.push_back(&type);
    type.class_number = std::ssize(module_.classes);
  }
  members_[&type] = &members;

  const Override scope(scope_, &members);
  unfinished_classes_.insert(&type);
  for (const ast::Declaration& member : syntax.members) declare(member);
  unfinished_classes_.erase(&type);
  if (type.size() > kLargestObject) throw source_error(syntax.name.where, "an object has at most 1 GB");
}

const ir::Type* Checker::template_instance(const Token& name) {
  const size_t open = name.text.find('<');
  const std::string plain = name.text.substr(0, open);
  if (!class_templates_.contains(plain)) throw unknown_name({name.kind, plain, name.where}, "class template");
  ClassTemplate& pattern = class_templates_.at(plain);
  const std::vector<std::string>& parameters = pattern.syntax->type_parameters;
  std::vector<std::string> arguments = type_arguments_in(name.text.substr(open + 1, name.text.size() - open - 2));
  if (arguments.size() != parameters.size())
    throw source_error(name.where, "'{}' takes {} types", plain, parameters.size());

  Scope& bound = open_scope(pattern.scope);
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Type* argument = type_named({name.kind, arguments[i], name.where});
    bound.types[parameters[i]] = argument;
    arguments[i] = argument->name;
  }
  const std::string full_name = fmt::format("{}<{}>", plain, joined(arguments, ","));
  if (const auto found = pattern.instances.find(full_name); found != pattern.instances.end()) return found->second;
  if (full_name.size() > kLongestTypeName) throw source_error(name.where, "'{}' is nested too deeply", plain);

  Type& type = module_.types.add(TypeKind::Struct, full_name);
  pattern.instances[full_name] = bound.types[plain] = &type;
  const Override scope(scope_, &bound);
  define_class(type, *pattern.syntax);
  for (const ast::Function* method : pattern.methods) declare_function_in(*members_.at(&type), *method);
  return &type;
}

// `int Counter::total = 5;`
void Checker::define_static_member(const ast::Variable& syntax) {
  const auto home = members_.find(type_named({TokenKind::Name, syntax.owner, syntax.name.where}));
  if (home == members_.end() || !home->second->values.contains(syntax.name.text) ||
      home->second->values.at(syntax.name.text).variable == nullptr)
    throw source_error(syntax.name.where, "'{}' declares no such static member", syntax.owner);
  uninitialized_.push_back({&syntax, home->second->values.at(syntax.name.text).variable, home->second});
}

// The version of a method that an object of the class has, and whether any version up to the root is virtual.
std::pair<Instance*, bool> Checker::version_for(const Type* type, const Instance& method) {
  const ast::Function& syntax = *method.symbol->declaration;
  std::pair<Instance*, bool> version{nullptr, false};
  for (const Scope* scope : members_.at(type)->chain(false)) {
    for (auto [entry, end] = scope->functions.equal_range(syntax.name.text); entry != end; ++entry) {
      const FunctionSymbol& other = entry->second;
      if (other.is_template() || !other.needs_object() || other.declaration->is_const != syntax.is_const) continue;
      Instance& instance = instantiate(other, {});
      if (instance.parameters != method.parameters) continue;
      version = {version.first != nullptr ? version.first : &instance, version.second || other.declaration->is_virtual};
    }
  }
  return version;
}

// A test of the object's class before each version. Inlining drops those that the object cannot need.
void Checker::dispatch(const ir::Stmt& call, size_t object_at, Instance& method) {
  const ir::Place& object = call.references[object_at];
  std::vector<std::pair<Instance*, ir::ExprPtr>> versions;
  for (const Type* type : std::vector(module_.classes)) {
    if (!type->distance_to(object.type())) continue;
    Instance* version = version_for(type, method).first;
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
    direct.callee = function_of(*version);
    direct.references[object_at].steps.push_back({.as = version->symbol->scope->object});
    body = versions.size() == 1 ? ir::only(std::move(direct))
                                : ir::only(ir::branch(applies, ir::only(std::move(direct)), std::move(body)));
  }
  ir::append(*out_, std::move(body));
}

bool Checker::has_destructor(const Type* type) const {
  if (type->is_array()) return has_destructor(type->element);
  if (!type->is(TypeKind::Struct)) return false;
  const auto& methods = members_.at(type)->functions;
  if (const auto found = methods.find("~" + type->plain_name());
      found != methods.end() && found->second.definition != nullptr) {
    if (const auto& body = found->second.definition->body; body && !body->body.empty()) return true;
  }
  return std::ranges::any_of(type->fields, [&](const ir::Field& field) { return has_destructor(field.type); });
}

// The destructor's body, then the members from the last to the base.
void Checker::destroy(const ir::Place& place, Location where) {
  const Type* type = place.type();
  if (!has_destructor(type)) return;
  if (type->is_array())
    return each_index(size_of(place), [&](const ir::ExprPtr& index) { destroy(item_of(place, index), where); });
  const auto& methods = members_.at(type)->functions;
  if (const auto found = methods.find("~" + type->plain_name());
      found != methods.end() && found->second.definition != nullptr)
    invoke(instantiate(found->second, {}), {}, place, where);
  for (size_t i = type->fields.size(); i-- > 0;) destroy(place.field(static_cast<int>(i)), where);
}

// An operator that the left operand's class defines, if it does.
std::optional<Operand> Checker::overloaded(const Token& sign, const Operand& left, const std::vector<Operand>& others) {
  const bool is_pointer = left.type->is(TypeKind::Pointer);
  const Type* type = is_pointer ? left.type->pointee : left.type;
  if (!type->is(TypeKind::Struct) || (is_pointer && (sign.is("=") || sign.is("==") || sign.is("!=") || sign.is("!"))))
    return std::nullopt;
  const Token name{TokenKind::Name, "operator" + sign.text, sign.where};
  std::vector<const Scope*> scopes = members_.at(type)->chain(false);
  if (sign.is("=")) scopes.resize(1);
  if (std::ranges::none_of(scopes, [&](const Scope* scope) { return scope->functions.contains(name.text); }))
    return std::nullopt;
  std::vector<Pending> arguments;
  arguments.reserve(others.size());
  for (const Operand& other : others) arguments.push_back({{}, other});
  Instance& instance = choose(scopes, name, arguments);
  return invoke(instance, std::move(arguments), object_of(left).place, sign.where, true);
}

}  // namespace sweepcl::compiler
