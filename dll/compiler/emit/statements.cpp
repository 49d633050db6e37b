// Spells the IR's statements in OpenCL C.
#include "compiler/emit/statements.hpp"

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Calls can multiply without any loop. A routine that may run more statements than this counts as a step of one.
constexpr std::int64_t kLongestUncounted = 400'000;

bool is_jump(const Stmt& statement) { return statement.kind == StmtKind::Call && statement.label != 0; }

bool holds_jump(const Body& body) {
  bool found = false;
  each_statement(body, [&](const Stmt& statement) { found = found || is_jump(statement); });
  return found;
}

}  // namespace

template <typename... Args>
void StatementWriter::line(fmt::format_string<Args...> format, Args&&... args) {
  constexpr size_t kDeepestIndent = 20;
  text_.append(2 * std::min(depth_, kDeepestIndent), ' ')
      .append(fmt::format(format, std::forward<Args>(args)...))
      .append("\n");
}

std::string StatementWriter::site(Location where, const std::string& text) {
  if (routine_ == nullptr || !routine_->is_library) return std::to_string(sites_.at(where, text));
  return fmt::format("{} + {}", first_site(where), sites_.offset_in_run(text));
}

// The start of the run of sites for the user's line that has led here. See emit/sites.hpp.
std::string StatementWriter::first_site(Location where) {
  if (routine_ == nullptr || !routine_->is_library) return std::to_string(sites_.run_at(where));
  return routine_->first_site != nullptr ? names_.access(routine_->first_site) : "first_site";
}

std::string StatementWriter::label_of(int target) {
  return fmt::format("{}_{}", target > 0 ? "resume" : "begin", std::abs(target));
}

void StatementWriter::add_target(int target) {
  targets_.push_back(target);
  line("{}:;", label_of(target));
}

void StatementWriter::write(const Body& body) {
  for (const Stmt& statement : body) write(statement);
}

void StatementWriter::write_routine() {
  const bool jumps = routine_->return_to != nullptr;
  if (jumps) add_target(names_.beginning(routine_));
  if (routine_->summary.inlined_size > kLongestUncounted && !routine_->is_wrapper)
    count_call(routine_->body.front().where);
  write(routine_->body);
  line("return {};", jumps ? names_.access(routine_->return_to) : "0");
}

void StatementWriter::count_call(Location where) {
  line("if (!may_loop_again(p, {}, false)) return 0;",
       site(where, "calls did not end within {} steps; if they would, raise --loop-limit"));
}

void StatementWriter::write_nested(const Body& body) {
  ++depth_;
  write(body);
  --depth_;
}

// An intrinsic that stops the pass records why, but only its caller knows the line.
void StatementWriter::stop_if_stopped(Location where) {
  line("if (has_stopped(p)) {{ p->site = {}; return 0; }}", site(where, ""));
}

void StatementWriter::write(const Stmt& statement) {
  if (statement.kind == StmtKind::If) return write_branch(statement, "if");
  const std::string value = statement.value ? spell(statement.value, names_) : "";
  const std::string place = statement.place.root != nullptr ? spell(statement.place, names_) : "";
  switch (statement.kind) {
    case StmtKind::Effect:
      line("{}{};", place.empty() ? "" : place + " = ", value);
      if (statement.value->has_role(Role::Memo)) return line("if (has_stopped(p)) return 0;");
      return stop_if_stopped(statement.where);
    case StmtKind::Reserve:
      line("{0} = reserve(p, {0}, {1}, {2});", place, spell(statement.values[0], names_),
           statement.place.type()->element->size());
      return stop_if_stopped(statement.where);
    case StmtKind::Block:
      labels_[statement.label] = blocks_++;
      write(statement.body);
      return line("end_{}:;", labels_.at(statement.label));
    case StmtKind::Loop: return write_loop(statement);
    case StmtKind::Exit: return line("goto end_{};", labels_.at(statement.label));
    case StmtKind::Fail:
      return line("fail(p, PASS_FAILED, {}, {}); return 0;", site(statement.where, statement.text), value);
    case StmtKind::Wake: return line("return 1;");
    case StmtKind::Call: return write_call(statement);
    default: return line("{} = {};", place, value);
  }
}

void StatementWriter::write_branch(const Stmt& statement, std::string_view keyword) {
  const std::string condition = spell(statement.value, names_);
  const bool fails = !statement.body.empty() && statement.body.back().kind == StmtKind::Fail;
  line("{} ({}) {{", keyword, fails ? fmt::format("UNLIKELY({})", condition) : condition);
  write_nested(statement.body);
  if (statement.otherwise.size() == 1 && statement.otherwise[0].kind == StmtKind::If)
    return write_branch(statement.otherwise[0], "} else if");
  if (!statement.otherwise.empty()) {
    line("}} else {{");
    write_nested(statement.otherwise);
  }
  line("}}");
}

// A loop that can be resumed in its middle goes round through its routine's switch, since a driver need not accept a
// loop that has two ways in.
void StatementWriter::write_loop(const Stmt& statement) {
  const bool is_resumed = routine_ != nullptr && routine_->return_to != nullptr && holds_jump(statement.body);
  if (is_resumed) add_target(names_.beginning(&statement));
  line("{}{{", is_resumed ? "" : "for (;;) ");
  line("  if (!may_loop_again(p, {}, {})) return 0;",
       site(statement.where, "a loop did not end within {} steps; if it would, raise --loop-limit"), statement.ends);
  write_nested(statement.body);
  if (is_resumed) line("  next = {}; goto dispatch;", names_.beginning(&statement));
  line("}}");
}

void StatementWriter::write_call(const Stmt& call) {
  const Function& callee = *call.callee;
  if (callee.return_to != nullptr) return write_jump(call);
  std::string arguments = callee.is_library ? ", " + first_site(call.where) : "";
  for (const Place& reference : call.references) arguments += ", &" + spell(reference, names_);
  for (const ExprPtr& value : call.values) arguments += ", " + spell(value, names_);
  line("{}(p, scalars, arrays{});", names_.routine(callee), arguments);
  line("if (has_stopped(p)) return 0;");
}

void StatementWriter::write_jump(const Stmt& call) {
  const Function& callee = *call.callee;
  if (callee.cycle != 0 && callee.cycle == routine_->cycle) count_call(call.where);
  if (callee.is_library) line("{} = {};", names_.access(callee.first_site), first_site(call.where));
  if (routine_->is_wrapper) {
    line("trampoline(p, scalars, arrays, {});", names_.beginning(&callee));
    return line("if (has_stopped(p)) return 0;");
  }
  line("return {};", names_.beginning(&callee));
  add_target(call.label);
}

}  // namespace sweepcl::compiler
