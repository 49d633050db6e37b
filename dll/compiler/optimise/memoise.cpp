// Moves each region of optimise/memo_regions.hpp into a memo, and leaves a call in its place.
//
//   words = do @memo_1(Count)
//   level = @as_double(@at_rate(words[5], words[2]))
//
// `at_rate` gives its first argument. Its second is the change rate of all that the memo read, from which the shortcuts
// know how long the result lasts.
#include <algorithm>
#include <unordered_map>

#include "compiler/ir/build.hpp"
#include "compiler/ir/call_graph.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/change_rate.hpp"
#include "compiler/optimise/memo_regions.hpp"
#include "compiler/optimise/transformations.hpp"
#include "kernels/launch.h"

namespace sweepcl::compiler {
namespace {

using namespace ir;

const Type* word_type() { return basic(TypeKind::ULong); }

ExprPtr value_of_word(const Type* type, ExprPtr word) {
  static const Intrinsic kDoubleOfBits{
      .name = "as_double", .kind = Intrinsic::Kind::Pure, .result = basic(TypeKind::Double), .is_cheap = true};
  return convert(type, type->is_real() ? call(&kDoubleOfBits, {std::move(word)}, {}) : std::move(word));
}

ExprPtr at_rate(ExprPtr word, ExprPtr rate) {
  static const Intrinsic kAtRate{.name = "at_rate",
                                 .kind = Intrinsic::Kind::Market,
                                 .result = word_type(),
                                 .change_rate = ChangeRate::Given,
                                 .rate_operands = {1},
                                 .speculation = Speculation::Always,
                                 .need_bits = 0,
                                 .is_cheap = true};
  return call(&kAtRate, {std::move(word), std::move(rate)}, {});
}

// The word MEMO_ENDING has a bit for each result that was set, and above those, the number of the exit that was taken.
class Memoiser {
 public:
  Memoiser(Module& module, const MemoRegion& region)
      : module_(module), region_(region), head_(1 + region.keys.size() + region.clocks.size()) {}

  void run() {
    Body& home = *region_.body;
    const auto first = home.begin() + static_cast<std::ptrdiff_t>(region_.first);
    const auto end = home.begin() + static_cast<std::ptrdiff_t>(region_.end);
    Body code(std::make_move_iterator(first), std::make_move_iterator(end));
    const Location where = code.back().where;
    const bool completes = !never_completes(code);
    const Memo& memo = module_.memos.emplace_back(memo_of(std::move(code)));
    const Body call = call_of(memo, where, completes);
    home.insert(home.erase(first, end), call.begin(), call.end());
  }

 private:
  const Variable* scratch(const char* name) { return module_.add_variable(name, word_type(), Storage::Scratch); }
  static Place word(const Variable* words, size_t number) {
    return Place{words}.element(integer(static_cast<std::int64_t>(number)));
  }
  [[nodiscard]] size_t place_of_result(size_t number) const { return head_ + layout::MEMO_RESULTS + number; }

  [[nodiscard]] bool may_be_left_unset(const Variable* result) const {
    return !region_.always_set.contains(result) && std::ranges::count(region_.keys, result) == 0;
  }

  Place own(Place place) {
    if (place.root == nullptr) return place;
    const Variable*& copy = copies_[place.root];
    if (copy == nullptr) copy = module_.add_variable(place.root->name, place.root->type, Storage::Scratch);
    place.root = copy;
    return place;
  }

  Memo memo_of(Body code) {
    const Type* type =
        module_.types.fixed_array(word_type(), static_cast<std::int64_t>(place_of_result(region_.results.size())));
    words_ = module_.add_variable("words", type, Storage::Reference);
    Intrinsic& intrinsic =
        module_.intrinsics.emplace_back(Intrinsic{.name = fmt::format("memo_{}", module_.memos.size() + 1),
                                                  .kind = Intrinsic::Kind::Request,
                                                  .result = type,
                                                  .change_rate = ChangeRate::Never,
                                                  .speculation = Speculation::Always,
                                                  .need_bits = 0,
                                                  .role = Role::Memo,
                                                  .is_cheap = true});
    Memo memo{&intrinsic, {{}, words_}, {}, false};
    Body& body = memo.handler.body;
    for (const Variable* key : region_.keys) {
      memo.keys.push_back(key->type);
      body.push_back(assign(own({key}), value_of_word(key->type, load(word(words_, memo.keys.size())))));
    }
    for (const ExprPtr& clock : region_.clocks) memo.keys.push_back(clock->type);

    const Variable* rate = scratch("rate");
    code = only(block(end_, enclosed(std::move(code))));
    ChangeRates(module_).gather(code, rate);
    memo.reads_market = written_in(code).contains(rate);
    append(body, std::move(code));
    body.push_back(assign(word(words_, head_ + layout::MEMO_RATE), load({rate})));
    body.push_back(assign(word(words_, head_ + layout::MEMO_ENDING), load({ending_})));
    for (size_t i = 0; i < region_.results.size(); ++i)
      body.push_back(assign(word(words_, place_of_result(i)), bits_of(load(own({region_.results[i]})))));
    return memo;
  }

  // The expression on the memo's own variables, with its keys in place of the clock.
  ExprPtr enclosed(const ExprPtr& expr) {
    if (!expr || expr->is_constant()) return expr;
    if (const auto clock = std::ranges::find(region_.clocks, expr); clock != region_.clocks.end()) {
      const size_t number = region_.keys.size() + static_cast<size_t>(clock - region_.clocks.begin());
      return value_of_word(expr->type, load(word(words_, 1 + number)));
    }
    if (expr->op == Op::Load) return load(enclosed(expr->place));
    std::vector<ExprPtr> operands;
    operands.reserve(expr->operands.size());
    for (const ExprPtr& operand : expr->operands) operands.push_back(enclosed(operand));
    return rebuild(*expr, std::move(operands));
  }

  Place enclosed(Place place) {
    for (Step& step : place.steps) step.index = enclosed(step.index);
    return own(std::move(place));
  }

  Body enclosed(Body code) {
    Body out;
    for (Stmt& statement : code) {
      const auto result = std::ranges::find(region_.results, statement.place.root);
      if (result != region_.results.end() && may_be_left_unset(*result))
        out.push_back(add_bits({ending_}, flag_of(static_cast<size_t>(result - region_.results.begin()))));
      if (statement.kind == StmtKind::Block) inner_labels_.insert(statement.label);
      if (statement.kind == StmtKind::Exit && !inner_labels_.contains(statement.label)) {
        if (std::ranges::count(exits_, statement.label) == 0) exits_.push_back(statement.label);
        out.push_back(add_bits({ending_}, code_of_exit(statement.label)));
        statement.label = end_;
      }
      statement.place = enclosed(statement.place);
      statement.value = enclosed(statement.value);
      for (ExprPtr& value : statement.values) value = enclosed(value);
      statement.body = enclosed(std::move(statement.body));
      statement.otherwise = enclosed(std::move(statement.otherwise));
      out.push_back(std::move(statement));
    }
    return out;
  }

  static ExprPtr flag_of(size_t number) { return wake_mask(std::uint64_t{1} << number); }

  [[nodiscard]] ExprPtr code_of_exit(int label) const {
    return wake_mask(static_cast<std::uint64_t>(std::ranges::find(exits_, label) - exits_.begin() + 1) << kExitShift);
  }

  [[nodiscard]] Body call_of(const Memo& memo, Location where, bool completes) const {
    const Variable* words = module_.add_variable("words", words_->type, Storage::Local);
    std::vector<ExprPtr> arguments;
    arguments.reserve(memo.keys.size());
    for (const Variable* key : region_.keys) arguments.push_back(load({key}));
    arguments.insert(arguments.end(), region_.clocks.begin(), region_.clocks.end());
    Body out = only(
        {.kind = StmtKind::Effect, .where = where, .place = {words}, .value = call(memo.intrinsic, arguments, where)});

    const auto read = [&](size_t number) {
      const ExprPtr value = load(word(words, number));
      return memo.reads_market ? at_rate(value, load(word(words, head_ + layout::MEMO_RATE))) : value;
    };
    const ExprPtr ending = read(head_ + layout::MEMO_ENDING);
    for (size_t i = 0; i < region_.results.size(); ++i) {
      const Variable* result = region_.results[i];
      Stmt store = assign({result}, value_of_word(result->type, read(place_of_result(i))));
      store.where = where;
      const ExprPtr is_set = binary(Op::NotEqual, binary(Op::BitAnd, ending, flag_of(i)), wake_mask(0));
      out.push_back(may_be_left_unset(result) ? branch(is_set, only(std::move(store))) : std::move(store));
    }
    for (const int label : exits_) {
      const ExprPtr taken = binary(Op::BitAnd, ending, wake_mask(UINT64_MAX << kExitShift));
      const bool is_certain = !completes && label == exits_.back();
      out.push_back(is_certain ? leave(label)
                               : branch(binary(Op::Equal, taken, code_of_exit(label)), only(leave(label))));
    }
    return out;
  }

  static constexpr int kExitShift = 32;

  Module& module_;
  const MemoRegion& region_;
  size_t head_;  // where the layout::MemoWord words start
  int end_ = module_.new_label();
  const Variable *words_ = nullptr, *ending_ = scratch("ending");
  std::unordered_map<const Variable*, const Variable*> copies_;
  std::unordered_set<int> inner_labels_;
  std::vector<int> exits_;
};

}  // namespace

void make_memos(Module& module) {
  for (const MemoRegion& region : find_memo_regions(module)) Memoiser(module, region).run();
  summarise(module);
}

}  // namespace sweepcl::compiler
