// Jump threading: where a statement sets a result on several paths, and the next only tests it in order to leave, each
// path makes that test for itself. Propagating constants then sends the failing paths straight out, so that later
// analyses know what the others have done.
//
//   block L2 { if (bad) { t = -1; exit L2 }; size = 2; t = 2 }       becomes, once simplified,    if (bad) exit L1
//   if (t < 2) exit L1                                                                            size = 2
#include <algorithm>
#include <span>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/transformations.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Limits on the code that is copied: the statements of a test, and the paths on which it will not fold away.
constexpr std::int64_t kLongestTest = 8;
constexpr int kMostUnknownPaths = 2;

bool is_plain(const Stmt& statement) {
  return statement.kind != StmtKind::Block && statement.kind != StmtKind::Loop && statement.kind != StmtKind::Call &&
         statement.kind != StmtKind::Effect;
}

// Some assignments and then a branch that leaves, all decided by the one variable `subject`.
struct ExitTest {
  const Variable* subject = nullptr;
  size_t length = 0;  // 0 if there is no such test
};

ExitTest exit_test_at(std::span<const Stmt> statements) {
  const Variable* subject = nullptr;
  VariableSet derived;
  for (size_t length = 1; length <= statements.size() && length <= kLongestTest; ++length) {
    const Stmt& statement = statements[length - 1];
    bool is_decided = true;
    each_part(statement, [&](const Expr& part) {
      if (part.op == Op::Load && subject == nullptr) subject = part.place.root;
      const bool is_known = part.place.root == subject || derived.contains(part.place.root);
      is_decided = is_decided && part.op != Op::Intrinsic && (part.op != Op::Load || is_known);
    });
    if (!is_decided || subject == nullptr) break;
    if (statement.kind == StmtKind::Assign) {
      derived.insert(statement.place.root);
      continue;
    }
    if (statement.kind != StmtKind::If || !statement.otherwise.empty() || !never_completes(statement.body)) break;
    bool can_copy = size_of(statement.body) <= kLongestTest;
    each_statement(statement.body, [&](const Stmt& inner) { can_copy = can_copy && is_plain(inner); });
    return {subject, can_copy && subject->type->is_scalar() ? length : 0};
  }
  return {};
}

bool mostly_gives_constants(const Stmt& statement, const Variable* subject) {
  int constants = 0, others = 0;
  const auto count = [&](const Stmt& inner) {
    if (inner.place.root == subject)
      ++(inner.kind == StmtKind::Assign && inner.value->is_constant() ? constants : others);
  };
  each_statement(statement.body, count);
  each_statement(statement.otherwise, count);
  return constants > 0 && others <= kMostUnknownPaths;
}

void add_before_exits(Body& body, int label, const Body& test) {
  for (Stmt& statement : body) {
    add_before_exits(statement.body, label, test);
    add_before_exits(statement.otherwise, label, test);
  }
  if (!body.empty() && body.back().kind == StmtKind::Exit && body.back().label == label)
    body.insert(body.end() - 1, test.begin(), test.end());
}

void add_to_each_path(Stmt& statement, const Body& test) {
  if (statement.kind == StmtKind::Block) add_before_exits(statement.body, statement.label, test);
  if (!never_completes(statement.body)) append(statement.body, test);
  if (statement.kind == StmtKind::If && !never_completes(statement.otherwise)) append(statement.otherwise, test);
}

}  // namespace

void thread_jumps(Body& body) {
  Body out;
  for (size_t next = 0; next < body.size();) {
    Stmt& statement = out.emplace_back(std::move(body[next++]));
    const std::span<const Stmt> rest = std::span(body).subspan(next);
    const bool has_paths = statement.kind == StmtKind::If || statement.kind == StmtKind::Block;
    const ExitTest test = has_paths ? exit_test_at(rest) : ExitTest{};
    if (test.length > 0 && mostly_gives_constants(statement, test.subject)) {
      add_to_each_path(statement, {rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(test.length)});
      next += test.length;
    }
    thread_jumps(statement.body);
    thread_jumps(statement.otherwise);
  }
  body = std::move(out);
}

}  // namespace sweepcl::compiler
