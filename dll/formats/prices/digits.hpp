// Decides how many decimals a file's prices have.
#pragma once

#include "formats/prices/records.hpp"

namespace sweepcl::prices {

// Sees through padding and the noise of binary fractions, and rounds the prices where it must.
int settle_digits(Records& records, Remarks& remarks);

}  // namespace sweepcl::prices
