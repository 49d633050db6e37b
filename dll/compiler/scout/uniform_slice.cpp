// Writes the uniform slice of OnTick.
#include "compiler/scout/uniform_slice.hpp"

#include <utility>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/change_rate.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Forces each index into its array, since the test that keeps it in range may be one that the scout cannot make.
Place clamped(const Place& place) {
  Place result{place.root};
  for (Step step : place.steps) {
    if (step.index && result.type()->is(TypeKind::FixedArray)) {
      const Type* wide = basic(TypeKind::ULong);
      const ExprPtr fits = binary(Op::Less, convert(wide, step.index), whole(wide, result.type()->length));
      step.index = select(fits, step.index, zero(step.index->type));
    }
    result.steps.push_back(std::move(step));
  }
  return result;
}

ExprPtr clamp_load(const ExprPtr& expr) { return expr->place.steps.empty() ? expr : load(clamped(expr->place)); }

class SliceWriter {
 public:
  SliceWriter(Module& module, const Uniformity& uniformity, const Watches& watches)
      : module_(module), uniformity_(uniformity), watches_(watches), end_(module.new_label()) {
    std::int64_t numbers = 0;
    each_statement(module.tick.body, [&](const Stmt& statement) {
      for (const Watch& watch : watches.before(statement)) {
        numbers += watch.kind == Watch::Kind::Number ? 1 : 0;
        while (conditions_.size() <= watch.word()) conditions_.push_back({local("conditions", TypeKind::ULong)});
      }
    });
    const Type* words = module.types.fixed_array(basic(TypeKind::ULong), 2 + numbers + std::ssize(conditions_));
    sight_ = module.add_variable("sight", words, Storage::Reference);
  }

  UniformSlice run() {
    Body body = only(block(end_, walk(module_.tick.body)));
    Body compare;
    for (const Place& conditions : conditions_) {
      const Place last = next_word();
      compare.push_back(add_bits(changes(), binary(Op::BitXor, load(conditions), load(last))));
      compare.push_back(assign(last, load(conditions)));
    }
    body.push_back(branch(load({wakes_}), std::move(compare)));
    body.push_back(assign(next_word(), bits_of(load({wakes_}))));
    return {std::move(body), sight_, wakes_};
  }

 private:
  const Variable* local(const char* name, TypeKind kind) {
    return module_.add_variable(name, basic(kind), Storage::Local);
  }

  [[nodiscard]] Place changes() const { return Place{sight_}.element(integer(0)); }
  Place next_word() { return Place{sight_}.element(integer(++words_)); }

  Body walk(const Body& body) {
    Body out;
    for (const Stmt& statement : body) {
      for (const Watch& watch : watches_.before(statement)) note(watch, out);
      if (uniformity_.is_varying(statement)) {
        add_varying(statement, out);
      } else {
        add_uniform(statement, out);
      }
    }
    return out;
  }

  void note(const Watch& watch, Body& out) {
    if (watch.kind == Watch::Kind::Fault) return out.push_back(assign(changes(), wake_mask(UINT64_MAX)));
    const ExprPtr value = rewritten(watch.value, clamp_load);
    const auto bit_if = [&](ExprPtr test) { return select(std::move(test), wake_mask(watch.bit()), wake_mask(0)); };
    if (watch.kind == Watch::Kind::Condition) return out.push_back(add_bits(conditions_[watch.word()], bit_if(value)));
    const Place last = next_word(), now{local("watched", TypeKind::ULong)};
    out.push_back(assign(now, bits_of(value)));
    out.push_back(add_bits(changes(), bit_if(binary(Op::NotEqual, load(now), load(last)))));
    out.push_back(assign(last, load(now)));
  }

  void add_uniform(const Stmt& statement, Body& out) {
    if (statement.kind == StmtKind::Exit) return send_all(statement.label, out);
    if (statement.kind == StmtKind::Fail && reconvergence_.has_diverged()) return out.push_back(go_to_waiting_passes());
    if (statement.kind == StmtKind::Block) {
      open(statement.label, out);
      return close(statement.label, walk(statement.body), out);
    }
    Stmt copy{.kind = statement.kind,
              .where = statement.where,
              .place = statement.place,
              .value = statement.value,
              .values = statement.values,
              .ends = statement.ends,
              .text = statement.text};
    if (statement.kind == StmtKind::Fail) copy.value = integer(0);  // each pass reports its own number
    if (reconvergence_.has_diverged() || has_passed_guard_) {
      rewrite_own_expressions(copy, clamp_load);
      if (copy.place.root != nullptr) copy.place = clamped(copy.place);
    }
    const bool was_awake = is_awake_;
    copy.body = walk(statement.body);
    is_awake_ = was_awake;
    copy.otherwise = walk(statement.otherwise);
    is_awake_ = was_awake;
    out.push_back(std::move(copy));
  }

  void add_varying(const Stmt& statement, Body& out) {
    if (Watches::matters(statement) && !std::exchange(is_awake_, true)) out.push_back(assign({wakes_}, boolean(true)));
    if (statement.kind == StmtKind::If) return diverge(statement, out);
    if (statement.kind == StmtKind::Call)
      return each_written_reference(statement, [&](const Variable* local) { allow({local}, nullptr, out); });
    if (statement.kind != StmtKind::Loop)
      return allow(statement.place, statement.kind == StmtKind::Assign ? statement.value : nullptr, out);
    for (const Variable* variable : in_order(written_in(statement.body))) allow({variable}, nullptr, out);
    for (const int label : exits_from(statement)) {
      reconvergence_.send_some(label);
      out.push_back(assign(arrivals_.at(label), boolean(true)));
    }
    out.push_back(go_to_waiting_passes());
  }

  void diverge(const Stmt& statement, Body& out) {
    has_passed_guard_ = has_passed_guard_ || is_guard(statement);
    const int both = module_.new_label(), first = module_.new_label();
    const ExprPtr skips = may_be(statement.value, false, false), enters = may_be(statement.value, true, false);
    Body ways;
    open(both, out);
    open(first, ways);
    reconvergence_.send_some(first);
    Body one{assign(arrivals_.at(first), skips), branch(unary(Op::Not, enters), only(leave(first)))};
    append(one, walk(statement.body));
    if (!never_completes(statement.body)) send_all(both, one);
    close(first, std::move(one), ways);
    append(ways, walk(statement.otherwise));
    close(both, std::move(ways), out);
  }

  // For a varying local flag, the scout tracks whether it can be true for any pass. It cannot after `flag = signal &&
  // PositionsTotal() == 0` if the uniform `signal` is false.
  [[nodiscard]] static bool is_flag(const Place& place) {
    return place.root != nullptr && !place.root->is_persistent() && place.root->type->is(TypeKind::Bool);
  }

  Place chance_of(const Variable* flag) {
    const Variable*& chance = chances_[flag];
    if (chance == nullptr) chance = local("may_be", TypeKind::Bool);
    return {chance};
  }

  void allow(const Place& place, const ExprPtr& value, Body& out) {
    if (!is_flag(place)) return;
    const Place chance = chance_of(place.root);
    out.push_back(assign(chance, binary(Op::Or, load(chance), value ? may_be(value, true, false) : boolean(true))));
  }

  // A uniform expression that says whether the condition can be `truth` for any pass. A loop-invariant condition is
  // taken to go either way, so that passes which differ in it can share the scout.
  ExprPtr may_be(const ExprPtr& condition, bool truth, bool is_guarded) {
    const std::vector<ExprPtr>& operands = condition->operands;
    if (condition->op == Op::Not) return may_be(operands[0], !truth, is_guarded);
    if (uniformity_.is_uniform(condition, is_guarded) &&
        (condition->is_constant() || !uniformity_.is_invariant(condition)))
      return rewritten(truth ? condition : unary(Op::Not, condition), clamp_load);
    if (condition->op == Op::And || condition->op == Op::Or) {
      const ExprPtr left = may_be(operands[0], truth, is_guarded);
      return binary((condition->op == Op::And) == truth ? Op::And : Op::Or, left, may_be(operands[1], truth, true));
    }
    const bool is_tracked = truth && is_flag(condition->place) && uniformity_.is_varying(condition->place.root);
    return is_tracked ? load(chance_of(condition->place.root)) : boolean(true);
  }

  void open(int label, Body& out) {
    reconvergence_.open(label);
    left_asleep_.erase(label);
    arrivals_[label] = {local("arrives", TypeKind::Bool)};
    out.push_back(assign(arrivals_[label], boolean(false)));
  }

  void close(int label, Body body, Body& out) {
    if (!never_completes(body)) body.push_back(assign(arrivals_.at(label), boolean(true)));
    out.push_back(block(label, std::move(body)));
    is_awake_ = is_awake_ && !left_asleep_.contains(label);
    if (reconvergence_.close())
      out.push_back(branch(unary(Op::Not, load(arrivals_.at(label))), only(go_to_waiting_passes())));
  }

  void send_all(int label, Body& out) {
    if (!is_awake_) left_asleep_.insert(label);
    out.push_back(assign(arrivals_.at(label), boolean(true)));
    out.push_back(leave(reconvergence_.send_all(label)));
  }

  // Ends a path that no pass continues along, by going on to where the nearest passes are waiting.
  [[nodiscard]] Stmt go_to_waiting_passes() const { return leave(reconvergence_.nearest().value_or(end_)); }

  Module& module_;
  const Uniformity& uniformity_;
  const Watches& watches_;
  int end_;
  const Variable* wakes_ = local("wakes", TypeKind::Bool);
  const Variable* sight_ = nullptr;
  std::vector<Place> conditions_;
  std::int64_t words_ = 0;
  Reconvergence reconvergence_;
  // For each block, a flag that is set if any pass may reach its end.
  std::unordered_map<int, Place> arrivals_;
  std::unordered_map<const Variable*, const Variable*> chances_;
  // The blocks that may be left before `wakes_` is set.
  std::unordered_set<int> left_asleep_;
  bool has_passed_guard_ = false;
  bool is_awake_ = false;  // whether `wakes_` is certain to be set
};

}  // namespace

UniformSlice write_uniform_slice(Module& module, const Uniformity& uniformity, const Watches& watches) {
  return SliceWriter(module, uniformity, watches).run();
}

}  // namespace sweepcl::compiler
