// What types, variables and fields are called in the generated OpenCL C.
#include "compiler/emit/names.hpp"

#include "support/text.hpp"

namespace sweepcl::compiler {
namespace {

using ir::TypeKind;

// The user's name, for the reader's sake, and a number, which keeps it from every other name.
std::string identifier(std::string_view name, size_t number) {
  constexpr size_t kLongest = 48;  // a template's instance may have a name of any length
  std::string result;
  for (const char c : name.substr(0, kLongest)) {
    const bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    if (is_letter || (!result.empty() && ((c >= '0' && c <= '9') || c == '_'))) result += c;
  }
  return fmt::format("{}_{}_", result.empty() ? "v" : result, number);
}

// Reading one field is smaller than a call, and the operations on strings are out of line already. In hot code only the
// broker and the longer mathematics are called.
bool is_worth_a_call(const ir::Expr& call, bool is_hot) {
  using enum ir::Intrinsic::Kind;
  const ir::Intrinsic::Kind kind = call.intrinsic->kind;
  if (call.intrinsic->is_cheap && kind != Trade) return false;
  if (kind == Pure) return call.type->is_real() && !(is_hot && call.intrinsic->has_interval);
  if (is_hot && kind != Trade) return false;
  return kind != Text && (!call.operands.empty() || call.type->is_real());
}

}  // namespace

std::string Names::callee(const ir::Expr& call) {
  const std::string& name = call.intrinsic->name;
  if (!calls_out_of_line_ || !is_worth_a_call(call, is_hot_)) return name;
  if (wrapped_.insert(name).second) {
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    if (call.intrinsic->kind != ir::Intrinsic::Kind::Pure) {
      parameters.emplace_back("Pass* p");
      arguments.emplace_back("p");
    }
    for (const ir::ExprPtr& operand : call.operands) {
      arguments.push_back(fmt::format("a{}", arguments.size()));
      parameters.push_back(type(operand->type) + " " + arguments.back());
    }
    const bool is_void = call.type->is(TypeKind::Void);
    definitions_ += fmt::format("BULKY {0} call_{1}({2}) {{ {3}{1}({4}); }}\n", is_void ? "void" : type(call.type),
                                name, joined(parameters, ", "), is_void ? "" : "return ", joined(arguments, ", "));
  }
  return "call_" + name;
}

std::string Names::type(const ir::Type* type) {
  switch (type->kind) {
    case TypeKind::Bool: return "uchar";
    case TypeKind::Null:
    case TypeKind::Enum:
    case TypeKind::Color:
    case TypeKind::String: return "int";
    case TypeKind::Pointer:
    case TypeKind::Datetime: return "long";
    case TypeKind::Items: return "Items";
    default: break;
  }
  if (type->is_scalar()) return type->name;
  if (const auto found = types_.find(type); found != types_.end()) return found->second;

  // An array is wrapped in a structure, so that it can be assigned.
  std::string members =
      type->is(TypeKind::FixedArray) ? fmt::format(" {} at[{}];", this->type(type->element), type->length) : "";
  for (size_t i = 0; i < type->fields.size(); ++i) {
    members += fmt::format(" {} {};", this->type(type->fields[i].type), field(type, static_cast<int>(i)));
  }
  std::string name = "T" + identifier(type->name, types_.size());
  definitions_ += fmt::format("typedef struct {{{} }} {};\n", members.empty() ? " char unused;" : members, name);
  return types_[type] = std::move(name);
}

const std::string& Names::variable(const ir::Variable* variable) {
  return variables_.emplace(variable, identifier(variable->name, variables_.size())).first->second;
}

const std::string& Names::routine(const ir::Function& routine) {
  return routines_.emplace(&routine, identifier(routine.name, routines_.size()) + "f").first->second;
}

// A driver that sees only one function cannot otherwise tell that a write to the heap leaves these as they were.
std::string_view Names::common_parameters() const {
  return calls_out_of_line_ ? "Pass* restrict p, Scalars* restrict scalars, Arrays* restrict arrays"
                            : "Pass* p, Scalars* scalars, Arrays* arrays";
}

int Names::beginning(const void* routine_or_loop) {
  return beginnings_.emplace(routine_or_loop, -1 - static_cast<int>(beginnings_.size())).first->second;
}

std::string Names::field(const ir::Type* owner, int number) {
  const auto index = static_cast<size_t>(number);
  return identifier(owner->fields.at(index).name, index);
}

std::string Names::access(const ir::Variable* variable, std::string_view prefix) {
  if (variable->storage == ir::Storage::Reference) return fmt::format("(*{})", this->variable(variable));
  if (!is_kept(variable)) return this->variable(variable);
  return fmt::format("{}{}->{}", prefix, is_in_arrays(variable) ? "arrays" : "scalars", this->variable(variable));
}

}  // namespace sweepcl::compiler
