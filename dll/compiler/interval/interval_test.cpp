// Makes a dry run of OnTick give up wherever a later tick of the look-ahead window might go another way.
#include "compiler/interval/interval_test.hpp"

#include "compiler/interval/dry_run.hpp"
#include "compiler/interval/intervals.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/change_rate.hpp"
#include "compiler/optimise/slice.hpp"
#include "kernels/launch.h"

namespace sweepcl::compiler {
namespace {

using namespace ir;

constexpr int kMostTickStatements = 10000, kMostTestedStatements = 2500;

class IntervalTest {
 public:
  IntervalTest(Module& module, const Body& tick, Window window)
      : module_(module),
        window_(window),
        gives_up_(module.new_label()),
        dry_run_(dry_run_of(module, tick)),
        intervals_(module, dry_run_.body, window),
        rates_(module) {}

  Handler run(const VariableSet& read_first) {
    const Place stored = add_local("stored", TypeKind::Int), result = add_local("verdict", TypeKind::Int);
    Body body, ending;
    int store_bit = layout::INTERVAL_FIRST_STORE;
    for (const auto& [global, local] : dry_run_.stand_ins) {
      body.push_back(assign({local}, load({global})));
      const ExprPtr value = load({local}), is_same = binary(Op::Equal, bits_of(value), bits_of(load({global})));
      if (!intervals_.moves(local)) {
        sameness_[local] = is_same;
        continue;
      }
      const Use& use = uses_[local] = {add_local("is_written", TypeKind::Bool), add_local("was_read", TypeKind::Bool)};
      if (read_first.contains(global)) body.push_back(assign(use.was_read, boolean(true)));
      body.push_back(assign(intervals_.shadow_of(local), intervals_.at_present(value)));
      Body stores = only(assign(stored, binary(Op::BitOr, load(stored), integer(store_bit))));
      if (store_bit < layout::INTERVAL_OTHER_STORES) store_bit *= 2;
      require(unary(Op::Not, load(use.was_read)), stores);
      const ExprPtr stays = binary(Op::And, is_same, intervals_.is_steady(value));
      ending.push_back(branch(binary(Op::And, load(use.is_written), unary(Op::Not, stays)), std::move(stores)));
    }
    append(body, tested(std::move(dry_run_.body)));
    require(dry_run_.reaches_end, body);
    append(body, std::move(ending));
    body.push_back(assign(result, binary(Op::BitOr, load(stored), integer(layout::INTERVAL_QUIET))));
    body = only(block(gives_up_, std::move(body)));
    slice_body(body, {result.root});
    return {std::move(body), result.root};
  }

 private:
  // For the stand-in of a global that moves: whether the tick has written it, and whether it read it before that.
  struct Use {
    Place is_written, was_read;
  };

  Place add_local(const char* name, TypeKind kind) { return {module_.add_variable(name, basic(kind), Storage::Local)}; }

  void require(const ExprPtr& condition, Body& out) const {
    if (condition->is_constant() && condition->bits != 0) return;
    out.push_back(branch(unary(Op::Not, condition), only(leave(gives_up_))));
  }

  Body tested(Body body) {
    Body out;
    for (Stmt& statement : body) {
      note_uses(statement, out);
      require_steady_parts(statement, out);
      const Place place = statement.place;
      const bool carries_interval =
          statement.kind == StmtKind::Assign && place.steps.empty() && intervals_.moves(statement.value);
      if (carries_interval) {
        out.push_back(assign(intervals_.shadow_of(place.root), intervals_.of(statement.value)));
      } else {
        require_steady_operands(statement, out);
      }
      statement.body = tested(std::move(statement.body));
      statement.otherwise = tested(std::move(statement.otherwise));
      out.push_back(std::move(statement));
      if (intervals_.moves(place.root) && !carries_interval)
        out.push_back(assign(intervals_.shadow_of(place.root), intervals_.at_present(load(place))));
      if (sameness_.contains(place.root)) require(sameness_.at(place.root), out);
    }
    return out;
  }

  void note_uses(const Stmt& statement, Body& out) const {
    each_part(statement, [&](const Expr& part) {
      const auto found = uses_.find(part.place.root);
      if (found == uses_.end()) return;
      const auto& [is_written, was_read] = found->second;
      out.push_back(assign(was_read, binary(Op::Or, load(was_read), unary(Op::Not, load(is_written)))));
    });
    if (uses_.contains(statement.place.root))
      out.push_back(assign(uses_.at(statement.place.root).is_written, boolean(true)));
  }

  // A settled operation must be steady, and a call that the kernels cannot bound must give the same answer throughout
  // the bar. That is the bar of the frame that it reads, which may end before the chart's.
  void require_steady_parts(const Stmt& statement, Body& out) {
    each_part(statement, [&](const Expr& part) {
      require(intervals_.condition_to_settle(part), out);
      if (part.op != Op::Intrinsic || is_bounded_reading(part, window_) || stands_still(part, window_)) return;
      const ExprPtr frame = frame_that_paces(part);
      require(frame ? intervals_.keeps_to_bar_of(frame) : outlasts_tick(part), out);
    });
  }

  ExprPtr outlasts_tick(const Expr& call) {
    return binary(Op::Equal, binary(Op::BitAnd, rates_.of(call), wake_mask(layout::WAKE_ON_TICK)), wake_mask(0));
  }

  void require_steady_operands(const Stmt& statement, Body& out) {
    std::vector<ExprPtr> operands = statement.kind == StmtKind::Effect ? statement.value->operands : statement.values;
    if (statement.kind != StmtKind::Effect) operands.push_back(statement.value);
    for (const Step& step : statement.place.steps) operands.push_back(step.index);
    for (const ExprPtr& operand : operands) require(intervals_.is_steady(operand), out);
  }

  Module& module_;
  Window window_;
  int gives_up_;
  DryRun dry_run_;
  Intervals intervals_;
  ChangeRates rates_;
  std::unordered_map<const Variable*, Use> uses_;

  // For each stand-in that does not move, the test that it still equals its global. That is made at each write, so that
  // a driver can drop all the code that follows a test for a new bar.
  std::unordered_map<const Variable*, ExprPtr> sameness_;
};

}  // namespace

Handler derive_interval_test(Module& module, const Body& tick, Window window, const VariableSet& read_first) {
  if (size_of(tick) > kMostTickStatements) return {};
  Handler test = IntervalTest(module, tick, window).run(read_first);
  if (size_of(test.body) > kMostTestedStatements || !written_in(test.body).contains(test.result)) return {};
  return test;
}

IntervalTests derive_interval_tests(Module& module) {
  return {derive_interval_test(module, module.tick.body),
          module.timer.body.empty() ? Handler{} : derive_interval_test(module, module.timer.body, Window::Pause)};
}

}  // namespace sweepcl::compiler
