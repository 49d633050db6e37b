// Text encodings.
#include "support/encoding.hpp"

#include <array>
#include <cstring>
#include <optional>

#include "support/platform.hpp"

namespace sweepcl {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

bool is_character(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  if (!is_character(code)) code = kReplacement;
  const int more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLeads = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLeads[static_cast<size_t>(more)] | code >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

// Removes the first character from `text`, or one byte if what is there is not UTF-8.
std::optional<char32_t> take_utf8(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC0 || lead >= 0xF8 || text.size() < more) return std::nullopt;
  char32_t code = lead & (0x3FU >> more);
  for (const char c : text.substr(0, more)) {
    if ((c & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (static_cast<char32_t>(c) & 0x3F);
  }
  constexpr std::array<char32_t, 4> kLeast = {0, 0x80, 0x800, 0x10000};
  if (code < kLeast[more] || !is_character(code)) return std::nullopt;
  text.remove_prefix(more);
  return code;
}

// Files of prices are large and nearly all ASCII, which is skipped a word at a time.
bool is_utf8(std::string_view bytes) {
  for (std::uint64_t word = 0; !bytes.empty();) {
    if (bytes.size() >= sizeof word) {
      std::memcpy(&word, bytes.data(), sizeof word);
      if ((word & 0x8080808080808080) == 0) {
        bytes.remove_prefix(sizeof word);
        continue;
      }
    }
    if (!take_utf8(bytes)) return false;
  }
  return true;
}

std::string mended_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) append_utf8(text, take_utf8(bytes).value_or(kReplacement));
  return text;
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
  const size_t units = bytes.size() / 2;
  const size_t high = is_big_endian ? 0 : 1;
  const auto unit = [&](size_t i) {
    return static_cast<char32_t>(static_cast<unsigned char>(bytes[2 * i + high]) << 8 |
                                 static_cast<unsigned char>(bytes[2 * i + 1 - high]));
  };
  std::string text;
  text.reserve(units);
  for (size_t i = 0; i < units; ++i) {
    char32_t code = unit(i);
    if (code >> 10 == 0xD800 >> 10 && i + 1 < units && unit(i + 1) >> 10 == 0xDC00 >> 10)
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(++i) & 0x3FF));
    append_utf8(text, code);
  }
  if (bytes.size() % 2 != 0) append_utf8(text, kReplacement);
  return text;
}

}  // namespace

std::string decode_text(std::string bytes, int code_page) {
  const std::string_view view = bytes;
  if (view.starts_with("\xFF\xFE")) return from_utf16(view.substr(2), false);
  if (view.starts_with("\xFE\xFF")) return from_utf16(view.substr(2), true);
  if (view.starts_with("\xEF\xBB\xBF"))
    return is_utf8(view) ? std::move(bytes.erase(0, 3)) : mended_utf8(view.substr(3));
  if (view.size() >= 2 && (view[0] == 0) != (view[1] == 0)) return from_utf16(view, view[0] == 0);
  if (is_utf8(view)) return bytes;
  return platform::decode_code_page(view, code_page);
}

std::string encode_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  const auto append = [&](char32_t unit) { bytes += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)}; };
  for (const char32_t code : decode_characters(text)) {
    if (code >= 0x10000) append(0xD800 | (code - 0x10000) >> 10);
    append(code >= 0x10000 ? 0xDC00 | (code & 0x3FF) : code);
  }
  return bytes;
}

std::string encode_character(char32_t code) {
  std::string text;
  append_utf8(text, code);
  return text;
}

std::u32string decode_characters(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_utf8(text).value_or(kReplacement);
  return characters;
}

}  // namespace sweepcl
