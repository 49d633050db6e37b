// The intermediate representation (IR): the typed, structured form of a program. docs/compiler.md shows an example.
//
// Expressions have no effects and cannot fail: the checker puts each bounds or zero test before them as a statement.
// Only scalars are loaded and assigned. Control is blocks, endless loops, and exits from blocks. ir/verify.hpp checks
// these rules.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <unordered_set>

#include "compiler/ir/intrinsic.hpp"
#include "compiler/ir/string_pool.hpp"
#include "compiler/ir/types.hpp"
#include "compiler/source/source.hpp"

namespace sweepcl::compiler::ir {

// A Scratch variable is a memo's local, whose room in the heap is given back when the memo ends.
enum class Storage { Local, Scratch, Reference, Global, Input };

struct Variable {
  std::string name;
  const Type* type;
  Storage storage;
  size_t id;  // in order of creation, which keeps the generated code the same from run to run

  [[nodiscard]] bool is_persistent() const { return storage == Storage::Global || storage == Storage::Input; }
};

using VariableSet = std::unordered_set<const Variable*>;

struct Expr;
using ExprPtr = std::shared_ptr<const Expr>;

// One step from a value to a part of it: to `field`, or to an element if there is an index.
//
// `as` reinterprets. With an index, that word of the pool begins a value of the type `as`. With none, the object so far
// is the base of an object of the class `as`, which cloning finds.
struct Step {
  int field = 0;
  ExprPtr index{};
  const Type* as = nullptr;
};

// Somewhere that holds a value: a variable, or a part of one, such as `rates[i].close`.
struct Place {
  const Variable* root = nullptr;
  std::vector<Step> steps{};

  [[nodiscard]] const Type* type() const;
  [[nodiscard]] Place field(int number) const;
  [[nodiscard]] Place element(ExprPtr index) const;
};

enum class Op {
  Constant,
  Load,
  Intrinsic,
  Address,   // a pointer to the place; cloning resolves this and the next two
  IsClass,   // whether the whole object at the place has the class numbered `bits`
  SlotKind,  // the number that tags a slot of the pool as holding the place's type
  Convert,
  Select,
  Negate,
  Not,
  Complement,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  ShiftLeft,
  ShiftRight,
  BitAnd,
  BitOr,
  BitXor,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  And,
  Or,
};

// How a binary operator, from Add to Or, is written in C.
std::string_view symbol_of(Op op);

struct Expr {
  Op op;
  const Type* type;
  std::int64_t bits = 0;  // a constant's value: an integer, a string's number, or a double's bit pattern
  Place place{};
  const Intrinsic* intrinsic = nullptr;
  std::vector<ExprPtr> operands{};
  Location where{};

  [[nodiscard]] bool is_constant() const { return op == Op::Constant; }
  [[nodiscard]] double real() const;

  [[nodiscard]] bool has_role(Role role) const { return op == Op::Intrinsic && intrinsic->role == role; }
  [[nodiscard]] const ExprPtr& role_operand() const { return operands.at(intrinsic->role_operand); }
};

struct Function;
struct Stmt;
using Body = std::vector<Stmt>;

enum class StmtKind {
  Assign,   // place = value
  Effect,   // place = value, an intrinsic with an effect; there may be no place
  Call,     // callee(values), its references bound to `references`
  Reserve,  // room for values[0] elements, and never more than values[1], in the items at place; see `discards`
  If,       // value ? body : otherwise
  Block,    // body, which an Exit to `label` leaves
  Loop,     // body, for ever; each turn counts against --loop-limit
  Exit,
  Fail,  // a run-time error: `text`, with `value` as the number at fault
  Wake,  // ends a scan's test of a tick: the scout must run that tick in full
};

struct Stmt {
  StmtKind kind;
  Location where{};
  Place place{};
  ExprPtr value{};
  std::vector<ExprPtr> values{};
  std::vector<Place> references{};
  Body body{}, otherwise{};
  int label = 0;      // of a Call that is a jump, the number of the place to come back to
  bool ends = false;  // a Loop is the library's, and so is known to end
  const Function* callee = nullptr;
  std::string text{};
};

// What a routine may do, together with all that it calls.
struct Summary {
  VariableSet reads{}, writes{};  // globals and inputs
  VariableSet written_references{};
  std::unordered_set<const Intrinsic*> intrinsics{};
  bool may_fail = false;          // or run for ever
  std::int64_t inlined_size = 0;  // in statements, if every call that is not recursive were inlined; at most 2^40
};

// A function as the checker makes it, or a *routine*: a clone of one, for one kind of call. A routine's references are
// whole locals of its caller's, all different, and none is a structure. So no two names in it mean the same memory.
//
// `values` are the parameters passed by value. `references` are the result, `this`, and those passed by reference.
struct Function {
  std::string name;
  std::vector<const Variable*> values{}, references{};
  Body body{};
  bool builds = false;  // the function is a constructor or a destructor
  bool is_routine = false;

  // Of a routine only.
  bool is_library = false;  // its errors are reported at the user's line that calls it
  int cycle = 0;            // routines that can call each other share a number, from 1
  Summary summary{};

  // See optimise/trampoline.cpp. A routine that is entered by a jump has a global for the place to go back to, and if
  // it is the library's, one for the sites of its caller's line.
  const Variable *return_to = nullptr, *first_site = nullptr;
  bool is_wrapper = false;
};

struct Input {
  const Variable* variable;
  ExprPtr initial;
};

// What the tester calls. `result` is where the body leaves its answer.
struct Handler {
  Body body;
  const Variable* result = nullptr;
};

// A stretch of code whose results are kept in a table that all passes share. See optimise/memo_regions.hpp.
//
// The code is called as an intrinsic, with the values that it depends on, its *keys*. It returns an array of words: a
// number for the memo, then the keys, then the words of layout::MemoWord, which end with its results.
struct Memo {
  const Intrinsic* intrinsic;
  Handler handler;  // whose `result` is a reference to that array
  std::vector<const Type*> keys;
  bool reads_market;
};

// A comparison that depends on inputs, and is called as an intrinsic so that it can narrow their leeway. See
// leeway/leeway.hpp.
struct Decision {
  struct Argument {
    int input;  // its number in the module
    const Variable *value, *interval;
  };

  const Intrinsic* intrinsic;
  std::vector<const Variable*> parameters;
  std::vector<Argument> inputs;
  ExprPtr answer;
  ExprPtr is_alike;  // whether the answer is the same wherever the inputs lie within their intervals
  bool matters_if_false;
};

struct NamedHandler {
  std::string_view name;
  Handler* handler;
};

struct Module {
  Types types;
  StringPool strings;
  std::deque<Variable> variables;
  std::deque<Function> functions;
  std::vector<Function*> routines;  // those that are called, each after its callees; see call_graph.hpp
  std::deque<Intrinsic> intrinsics;
  std::vector<Input> inputs;
  Handler start, tick, timer, transaction, trade, finish;
  std::deque<Memo> memos;
  std::deque<Decision> decisions;
  const Type* interval = &types.add(TypeKind::Double, "Range");  // of kernels/runtime/interval.cl
  bool has_on_tester = false;
  int labels = 0;
  std::vector<Error> mistakes;       // errors in the source, which are fatal only where a handler reaches them
  std::set<std::string> idle_calls;  // the built-ins that are called and do nothing

  // See pool.hpp. A class's number and a slot's kind count from 1 in these lists.
  std::vector<const Type*> classes, slot_types;
  const Variable* pool = add_variable("pool", types.items(basic(TypeKind::Long)), Storage::Global);
  const Variable* pool_end = add_variable("pool_end", basic(TypeKind::Int), Storage::Global);
  const Variable* last_serial = add_variable("last_serial", basic(TypeKind::Long), Storage::Global);

  const Variable* add_variable(std::string name, const Type* type, Storage storage);

  // A function of kernels/ that only the compiler calls. It needs no optional part of the tester, and never sleeps.
  const Intrinsic* add_helper(std::string name, Intrinsic::Kind kind, const Type* result, Role role = Role::None);

  // Stands in for a value, or by default a statement, that could not be compiled. The error is thrown only if a result
  // depends on it.
  const Intrinsic* add_refusal(const Error& error, const Type* type = basic(TypeKind::Void));

  // An intrinsic that stands for a function of an #import.
  const Intrinsic* add_import(const std::string& function);

  int new_label() { return ++labels; }
  std::vector<NamedHandler> handlers();        // with the memos' last
  std::vector<NamedHandler> later_handlers();  // all but the starting one

  // Those of the handlers, and then those of the routines.
  std::vector<Body*> bodies();

  // The handlers that run between two ticks.
  std::vector<Body*> event_bodies() { return {&timer.body, &transaction.body, &trade.body}; }
};

}  // namespace sweepcl::compiler::ir
