// Numbers strings, and lays them out for a device.
#include "compiler/ir/string_pool.hpp"

#include <bit>

#include "support/encoding.hpp"

namespace sweepcl::compiler::ir {

int StringPool::intern(const std::string& text) {
  const auto [entry, added] = numbers_.emplace(text, static_cast<int>(texts_.size()));
  if (added) texts_.push_back(text);
  return entry->second;
}

const std::string& StringPool::text(std::int64_t number) const {
  return texts_[number >= 0 && number < std::ssize(texts_) ? static_cast<size_t>(number) : 0];
}

std::vector<std::int32_t> StringPool::packed() const {
  constexpr std::uint32_t kHashFactor = 31;
  const size_t slots = std::bit_ceil(2 * texts_.size());
  std::vector<std::int32_t> words(1 + slots + texts_.size());
  words[0] = static_cast<std::int32_t>(slots);
  for (size_t number = 0; number < texts_.size(); ++number) {
    const std::string bytes = encode_utf16(texts_[number]).substr(2);
    words[1 + slots + number] = static_cast<std::int32_t>(words.size());
    words.push_back(static_cast<std::int32_t>(bytes.size() / 2));
    std::uint32_t hash = 0;
    for (size_t at = 0; at < bytes.size(); at += 2) {
      words.push_back(static_cast<unsigned char>(bytes[at]) | static_cast<unsigned char>(bytes[at + 1]) << 8);
      hash = hash * kHashFactor + static_cast<std::uint32_t>(words.back());
    }
    size_t slot = hash & (slots - 1);
    while (words[1 + slot] != 0) slot = (slot + 1) & (slots - 1);
    words[1 + slot] = static_cast<std::int32_t>(number);
  }
  return words;
}

}  // namespace sweepcl::compiler::ir
