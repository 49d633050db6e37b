// The values and ranges that a job gives an EA's inputs.
#pragma once

#include "jobs/settings.hpp"
#include "sweep/input_values.hpp"

namespace sweepcl {

SettingGroup input_settings();

std::vector<InputText> input_texts(const Settings& settings, const compiler::Program& program, bool optimising);

}  // namespace sweepcl
