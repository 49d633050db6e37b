// Records a custom indicator, by running it over the test as if it were an EA, with a pass for each set of parameters.
//
// This is a recursion: the EA's Tester asks its SeriesProvider for a series, which calls `record`, which makes another
// Tester for the indicator's program. If that indicator uses a custom one in turn, the same happens again.
#pragma once

#include "tester/series_provider.hpp"

namespace sweepcl {

// The indicator's program, as it is built for that caller's run.
compiler::Program recorder_program(const compiler::CustomIndicator& indicator, const compiler::Program& caller,
                                   BuildEffort effort);

// All the keys must name the same indicator. `receive` gets each one's position and its recording, which is empty if
// the indicator's OnInit refused.
void record(const Surroundings& caller, std::span<const RecordingKey* const> recording_keys, bool on_every_tick,
            const std::function<void(size_t, std::vector<std::int64_t>)>& receive);

}  // namespace sweepcl
