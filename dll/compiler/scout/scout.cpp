// Derives an EA's scout.
#include "compiler/scout/scout.hpp"

#include <algorithm>

#include "compiler/interval/interval_test.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/slice.hpp"
#include "compiler/scout/uniform_slice.hpp"
#include "kernels/launch.h"

namespace sweepcl::compiler {
namespace {

using namespace ir;

VariableSet persistent(VariableSet variables) {
  std::erase_if(variables, [](const Variable* variable) { return !variable->is_persistent(); });
  return variables;
}

// Adds what the variables are computed from, and what the branches around those assignments test. Early
// returns are ignored: `if (Stop <= 0) return INIT_FAILED;` does not make a later handle depend on Stop.
// A wrong guess costs time only, since each pass is compared with its scout.
bool add_sources(const Body& body, VariableSet& variables) {
  bool sets_any = false;
  for (const Stmt& statement : body) {
    const bool first = add_sources(statement.body, variables);
    bool sets = add_sources(statement.otherwise, variables) || first;
    each_written(statement, [&](const Variable* variable) { sets = sets || variables.contains(variable); });
    if (!sets) continue;
    sets_any = true;
    if (statement.kind == StmtKind::Call) variables.merge(read_in({statement}));
    each_part(statement, [&](const Expr& part) {
      if (part.op == Op::Load) variables.insert(part.place.root);
    });
  }
  return sets_any;
}

bool has_bounded_reading(const Body& body) {
  bool found = false;
  each_call(body, [&](const Expr& call) { found = found || is_bounded_reading(call, Window::Ticks); });
  return found;
}

// The variables that the body may read before it writes them.
VariableSet read_before_written(const Body& body) {
  VariableSet read, found;
  each_statement(body, [&](const Stmt& statement) {
    if (statement.kind == StmtKind::Loop || statement.kind == StmtKind::Call) read.merge(read_in({statement}));
    each_part(statement, [&](const Expr& part) { read.insert(part.place.root); });
    each_written(statement, [&](const Variable* variable) {
      if (read.contains(variable)) found.insert(variable);
    });
  });
  return found;
}

}  // namespace

std::optional<Scout> derive_scout(Module& module) {
  // Sleep in another handler would let ticks go by while the pass's copies of the uniform globals are out of date.
  if (std::ranges::any_of(module.event_bodies(), [](const Body* body) { return calls(*body, &Intrinsic::sleeps); }))
    return std::nullopt;
  const Uniformity uniformity(module);
  Watches watches(module, uniformity);
  UniformSlice slice = write_uniform_slice(module, uniformity, watches);
  std::vector<std::string> polling_lines;
  for (const Location& place : watches.polling_places()) {
    const std::string line = file_and_line(place);
    if (std::ranges::count(polling_lines, line) == 0) polling_lines.push_back(line);
  }
  module.tick = watches.watched_tick();

  const VariableSet carried = persistent(written_in(slice.body));
  Scout scout{.slice = {{}, module.add_variable("wake_mask", basic(TypeKind::ULong), Storage::Local)},
              .scan = derive_scan(slice.body, slice.wakes, carried),
              .sight = slice.sight,
              .uniform = {},
              .carried = in_order(carried),
              .inputs = {},
              .polling_lines = std::move(polling_lines)};
  VariableSet needed = carried;
  needed.insert({slice.sight, slice.wakes});
  slice_body(slice.body, needed);
  if (has_bounded_reading(slice.body))
    scout.interval_test =
        derive_interval_test(module, slice.body, Window::Ticks, read_before_written(module.tick.body));
  ChangeRates(module).gather(slice.body, scout.slice.result);
  slice.body.push_back(
      add_bits({scout.slice.result}, select(load({slice.wakes}), wake_mask(layout::WAKE_ON_PASSES), wake_mask(0))));
  scout.slice.body = std::move(slice.body);

  VariableSet uniform = persistent(read_in(scout.slice.body));
  for (const Body* body : {&scout.scan.guard, &scout.scan.body}) uniform.merge(persistent(read_in(*body)));
  uniform.insert(carried.begin(), carried.end());
  scout.uniform = in_order(uniform);
  for (size_t before = 0; before != uniform.size();) {
    before = uniform.size();
    add_sources(module.start.body, uniform);
  }
  std::ranges::copy_if(uniform, std::inserter(scout.inputs, scout.inputs.end()),
                       [](const Variable* variable) { return variable->storage == Storage::Input; });
  return scout;
}

}  // namespace sweepcl::compiler
