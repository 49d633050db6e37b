// Rewrites each use of an input as a decision or a pin.
#include "compiler/leeway/leeway.hpp"

#include <algorithm>
#include <map>

#include "compiler/interval/intervals.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/leeway/formulas.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Each decision costs a driver time, so beyond these limits a formula's inputs are pinned.
constexpr int kMostParts = 64;
constexpr size_t kMostDecisions = 400;

bool is_comparison(const Expr& expr) {
  return expr.op >= Op::Equal && expr.op <= Op::GreaterEqual && expr.operands[0]->type->is_number() &&
         !expr.operands[0]->type->is(TypeKind::Float);
}

class LeewayTracker {
 public:
  explicit LeewayTracker(Module& module) : module_(module), formulas_(module) {}

  // A routine that is entered by jumps may be resumed in its middle, so its locals are not followed.
  void track(Function& routine) {
    track(routine.body, routine.return_to != nullptr ? VariableSet{} : locals_set_once(routine.body));
  }

  void track(Handler& handler) {
    VariableSet followed = locals_set_once(handler.body);
    followed.erase(handler.result);
    track(handler.body, std::move(followed));
  }

  [[nodiscard]] InputBits inputs_read_in(const Body& body) const { return formulas_.inputs_among(read_in(body)); }

 private:
  void track(Body& body, VariableSet followed) {
    followed_ = std::move(followed);
    rewrite(body);
    formulas_.forget_locals();
  }

  void rewrite(Body& body) {
    Body out;
    for (Stmt& statement : body) {
      if (followed_.contains(statement.place.root) && formulas_.inputs_of(statement.value) != 0 &&
          is_short(statement.value)) {
        follow(statement, out);
      } else {
        statement.place = settled(statement.place);
        if (statement.value) statement.value = settled(statement.value);
        for (ExprPtr& value : statement.values) value = settled(value);
      }
      rewrite(statement.body);
      rewrite(statement.otherwise);
      out.push_back(std::move(statement));
    }
    body = std::move(out);
  }

  // Each term is copied to a new local, from which a later decision can work the formula out again.
  void follow(Stmt& assignment, Body& out) {
    assignment.value = formulas_.with_terms(assignment.value, [&](const ExprPtr& term) {
      if (term->is_constant()) return term;
      const Place copy{module_.add_variable("term", term->type, Storage::Local)};
      out.push_back(assign(copy, settled(term)));
      return load(copy);
    });
    formulas_.define(assignment.place.root, assignment.value);
  }

  [[nodiscard]] bool is_short(const ExprPtr& formula) const {
    int parts = 0;
    each_part(formulas_.written_out(formula), [&](const Expr&) { ++parts; });
    return parts <= kMostParts;
  }

  // The same value, from code that leaves no leeway within which it would differ.
  ExprPtr settled(const ExprPtr& expr) {
    if (const InputBits inputs = formulas_.inputs_of(expr))
      return pinned(inputs, formulas_.with_terms(expr, [&](const ExprPtr& term) { return settled(term); }));
    if (is_decision(*expr)) return decided(*expr);
    if (!expr->place.steps.empty()) return load(settled(expr->place));
    std::vector<ExprPtr> operands;
    for (const ExprPtr& operand : expr->operands) operands.push_back(settled(operand));
    return operands == expr->operands ? expr : rebuild(*expr, std::move(operands));
  }

  Place settled(Place place) {
    for (Step& step : place.steps) {
      if (step.index) step.index = settled(step.index);
    }
    return place;
  }

  ExprPtr pinned(InputBits inputs, const ExprPtr& value) {
    const Intrinsic*& pin = pins_[value->type];
    if (pin == nullptr) pin = module_.add_helper("pinned", Intrinsic::Kind::Account, value->type);
    return call(pin, {whole(basic(TypeKind::ULong), static_cast<std::int64_t>(inputs)), value}, {});
  }

  [[nodiscard]] bool is_decision(const Expr& expr) const {
    return (is_comparison(expr) || expr.has_role(Role::Steadiness)) && module_.decisions.size() < kMostDecisions &&
           std::ranges::any_of(expr.operands, [&](const ExprPtr& each) { return formulas_.inputs_of(each) != 0; }) &&
           std::ranges::all_of(expr.operands, [&](const ExprPtr& each) { return is_short(each); });
  }

  // Makes a function of the comparison, whose parameters are its terms and its inputs, and calls it.
  ExprPtr decided(const Expr& comparison) {
    Decision decision{};
    std::vector<ExprPtr> arguments, operands;
    const auto as_parameter = [&](const ExprPtr& argument) {
      arguments.push_back(argument);
      return decision.parameters.emplace_back(module_.add_variable("term", argument->type, Storage::Local));
    };
    std::unordered_map<const Variable*, const Variable*> parameter_of;
    VariableSet moving;
    for (const ExprPtr& operand : comparison.operands) {
      const ExprPtr formula = formulas_.with_terms(formulas_.written_out(operand), [&](const ExprPtr& term) {
        return term->is_constant() ? term : load({as_parameter(settled(term))});
      });
      operands.push_back(rewritten(formula, [&](const ExprPtr& part) {
        if (part->op != Op::Load || part->place.root->storage != Storage::Input) return part;
        const Variable*& parameter = parameter_of[part->place.root];
        if (parameter == nullptr) {
          moving.insert(parameter = as_parameter(part));
          decision.inputs.push_back({formulas_.number_of(part->place.root), parameter, nullptr});
        }
        return load({parameter});
      }));
    }
    decision.answer = rebuild(comparison, std::move(operands));
    bound(decision, Intervals(module_, moving));
    decision.intrinsic = module_.add_helper(fmt::format("decision_{}", module_.decisions.size() + 1),
                                            Intrinsic::Kind::Account, comparison.type);
    return call(module_.decisions.emplace_back(std::move(decision)).intrinsic, std::move(arguments), comparison.where);
  }

  // An interval test's question, whether an interval is steady, is asked again with the inputs as intervals. If the
  // answer is no, the test concludes nothing, and that is safe for any input.
  static void bound(Decision& decision, Intervals intervals) {
    decision.matters_if_false = !decision.answer->has_role(Role::Steadiness);
    const auto widened = [&](const ExprPtr& part) {
      return part->has_role(Role::PointInterval) ? intervals.of(part->role_operand()) : part;
    };
    decision.is_alike =
        decision.matters_if_false ? intervals.is_steady(decision.answer) : rewritten(decision.answer, widened);
    for (Decision::Argument& input : decision.inputs) input.interval = intervals.shadow_of(input.value).root;
  }

  Module& module_;
  Formulas formulas_;
  VariableSet followed_;
  std::map<const Type*, const Intrinsic*> pins_;
};

}  // namespace

// The code that runs most often comes first, in case the decisions run out. A scan is vector code, so it is left as it
// is, and the kernel pins all that it reads.
void track_leeway(Module& module, std::optional<Scout>& scout, IntervalTests& tests) {
  LeewayTracker tracker(module);
  if (scout) {
    scout->scanned_inputs = tracker.inputs_read_in(scout->scan.guard) | tracker.inputs_read_in(scout->scan.body);
    tracker.track(scout->slice);
    tracker.track(scout->interval_test);
  }
  for (const NamedHandler& each : module.later_handlers()) tracker.track(*each.handler);
  tracker.track(tests.tick);
  tracker.track(tests.timer);
  tracker.track(module.start);
  for (Function* routine : module.routines) tracker.track(*routine);
}

}  // namespace sweepcl::compiler
