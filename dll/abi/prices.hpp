// Takes a caller's arrays of bars and ticks, checking each one.
#pragma once

#include "market/ticks.hpp"
#include "sweepcl.h"

namespace sweepcl::abi {

Rates copy_rates(const scl_rate* rates, int64_t count);
Ticks copy_ticks(const scl_tick* ticks, int64_t count);

}  // namespace sweepcl::abi
