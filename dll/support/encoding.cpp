// Text encodings, through iconv.
#include "support/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

#include "support/error.hpp"

namespace sweepcl {
namespace {

struct Converted {
  std::string text;
  bool lossless = true;
};

Converted convert(std::string_view bytes, const std::string& from, const std::string& to) {
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) throw Error(ErrorKind::Argument, "unknown encoding {}", from);
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

  Converted result;
  char* in = const_cast<char*>(bytes.data());
  size_t in_left = bytes.size();
  while (in_left > 0) {
    std::array<char, 16384> chunk{};
    char* out = chunk.data();
    size_t out_left = chunk.size();
    const bool stuck =
        iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<size_t>(-1) && errno != E2BIG;
    result.text.append(chunk.data(), out);
    if (!stuck) continue;
    const size_t skipped = std::min<size_t>(in_left, from.starts_with("UTF-16") ? 2 : 1);
    in += skipped;
    in_left -= skipped;
    result.text += to == "UTF-8" ? "\xEF\xBF\xBD" : "";
    result.lossless = false;
  }
  return result;
}

}  // namespace

std::string decode_text(std::string bytes, int code_page) {
  const std::string_view view = bytes;
  if (view.starts_with("\xFF\xFE")) return convert(view.substr(2), "UTF-16LE", "UTF-8").text;
  if (view.starts_with("\xFE\xFF")) return convert(view.substr(2), "UTF-16BE", "UTF-8").text;
  if (view.starts_with("\xEF\xBB\xBF")) return convert(view.substr(3), "UTF-8", "UTF-8").text;
  if (view.size() >= 2 && (view[0] == 0) != (view[1] == 0)) {
    return convert(view, view[0] == 0 ? "UTF-16BE" : "UTF-16LE", "UTF-8").text;
  }
  if (std::ranges::all_of(view, [](char c) { return (c & 0x80) == 0; })) return bytes;
  if (convert(view, "UTF-8", "UTF-8").lossless) return bytes;
  return convert(view, fmt::format("CP{}", code_page), "UTF-8").text;
}

std::string encode_utf16(std::string_view text) { return "\xFF\xFE" + convert(text, "UTF-8", "UTF-16LE").text; }

std::string encode_character(char32_t code) {
  return convert({reinterpret_cast<const char*>(&code), sizeof code}, "UTF-32LE", "UTF-8").text;
}

std::u32string decode_characters(std::string_view text) {
  const std::string bytes = convert(text, "UTF-8", "UTF-32LE").text;
  std::u32string characters(bytes.size() / sizeof(char32_t), 0);
  std::memcpy(characters.data(), bytes.data(), bytes.size());
  return characters;
}

}  // namespace sweepcl
