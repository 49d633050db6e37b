// Conversions between UTF-8 and the encodings in which MetaTrader and Windows save text.
#pragma once

#include <string>
#include <string_view>

namespace sweepcl {

constexpr int kDefaultCodePage = 1252;

// Bytes are UTF-16 if they start like it, else UTF-8 if they are valid as that, else in the code page.
// What cannot be decoded becomes U+FFFD.
std::string decode_text(std::string bytes, int code_page = kDefaultCodePage);

// Little-endian with a byte order mark, as MetaTrader writes.
std::string encode_utf16(std::string_view text);

std::string encode_character(char32_t code);
std::u32string decode_characters(std::string_view text);

}  // namespace sweepcl
