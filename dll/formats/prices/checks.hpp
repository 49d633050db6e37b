// Makes sound history of a file's records: oldest first, each once, and nothing impossible.
#pragma once

#include "formats/prices/records.hpp"

namespace sweepcl::prices {

// Each tells `remarks` of the damage that it finds, and mends it.
std::vector<Rate> checked_bars(Records& records, Remarks& remarks);
std::vector<Tick> checked_ticks(Records& records, Remarks& remarks);

// Whether no market would go from one price to the other in a step.
bool is_jump(double before, double after);

}  // namespace sweepcl::prices
