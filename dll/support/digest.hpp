// Checksums.
#pragma once

#include <string>
#include <string_view>

namespace sweepcl {

constexpr size_t kDigestLength = 32;

// The 128-bit XXH3 digest, in hexadecimal.
std::string digest(std::string_view bytes);

}  // namespace sweepcl
