// Derives the interval test, with which a polling pass skips a stretch of ticks that would change nothing.
//
// The test is an abstract interpretation of OnTick over intervals. It runs the tick without effects
// (interval/dry_run.hpp), and beside each value that moves with the price or the clock it keeps the interval that the
// value has over a look-ahead window of ticks (interval/intervals.hpp).
//
//   if (bid - stop > 50 * _Point) Trail();      skipped if even the window's highest bid does not pass this test
//
// The first tick must send nothing, and leave every global as it found it, except for a price or the like that it
// stores without having read the old one. Each later tick of the window then does the same, if no branch or index
// depends on where the values lie within their intervals. kernels/shortcuts/interval_skip.cl runs the test.
#pragma once

#include "compiler/interval/intervals.hpp"

namespace sweepcl::compiler {

// The handler returns a layout::IntervalResult. It is empty if no window could ever be skipped, or if it would be too
// large to build in good time. `tick` is OnTick, or a scout's slice of it. `read_first` are the globals whose old
// values may be read by code that is not in the slice.
ir::Handler derive_interval_test(ir::Module& module, const ir::Body& tick, Window window = Window::Ticks,
                                 const ir::VariableSet& read_first = {});

// That of OnTimer stands for all its calls between two points.
struct IntervalTests {
  ir::Handler tick, timer;
};

IntervalTests derive_interval_tests(ir::Module& module);

}  // namespace sweepcl::compiler
