// Splits delimited text into rows and cells.
#include "formats/prices/rows.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace sweepcl::prices {
namespace {

// Further cells are never looked at, and a file of separators alone must not fill the memory.
constexpr size_t kMostCells = 4096;

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";  // files that were joined have one each

bool ends_line(char c) { return c == '\n' || c == '\r'; }

// Besides space, takes off the marks with which people make a spreadsheet keep a number as text.
std::string_view bare(std::string_view cell) {
  for (size_t before = SIZE_MAX; cell.size() < before;) {
    before = cell.size();
    cell = trimmed(cell);
    for (const std::string_view mark : {kNoBreakSpace, kByteOrderMark, {"\""}, {"'"}, {"\x1A"}}) {
      if (cell.starts_with(mark)) cell.remove_prefix(mark.size());
      if (cell.ends_with(mark)) cell.remove_suffix(mark.size());
    }
    if (cell.starts_with("=\"")) cell.remove_prefix(2);
  }
  return cell;
}

// The length of the quoted part that starts the text, or 0. A quote that is not closed on its line is a character.
size_t quoted_length(std::string_view text) {
  const size_t start = text.find_first_not_of(' ');
  if (start == std::string_view::npos || text[start] != '"') return 0;
  for (size_t i = start + 1; i < text.size() && !ends_line(text[i]); ++i) {
    if (text[i] != '"') continue;
    if (text.substr(++i, 1) != "\"") return i;
  }
  return 0;
}

}  // namespace

bool Rows::next() {
  while (!rest_.empty()) {
    ++number_;
    if (dialect_.is_wrapped) {
      const std::string_view line = take_line(rest_);
      const size_t length = quoted_length(line);
      unwrapped_ = length > 0 ? replaced(trimmed(line.substr(0, length - 1)).substr(1), "\"\"", "\"") : line;
      std::string_view inner = unwrapped_;
      split_with_quotes(inner);
    } else {
      split_plain_row();
    }
    if (!std::ranges::all_of(cells_, &std::string_view::empty)) return true;
  }
  return false;
}

// Nearly all the time that a file takes is spent here, so anything unusual is left to `split_with_quotes`.
void Rows::split_plain_row() {
  cells_.clear();
  const char separator = dialect_.separator;
  const char* const end = rest_.data() + rest_.size();
  const auto is_plain = [](char c) { return static_cast<unsigned char>(c - '0') < 10; };
  for (const char *start = rest_.data(), *at = start; at != end; ++at) {
    if (is_plain(*at) || (*at != separator && !ends_line(*at))) continue;
    const bool is_clean = at == start ? separator != ' ' : is_plain(*start) && is_plain(at[-1]);
    if (!is_clean || cells_.size() == kMostCells) break;
    cells_.emplace_back(start, static_cast<size_t>(at - start));
    start = at + 1;
    if (*at == separator) continue;
    rest_ = {*at == '\r' && start != end && *start == '\n' ? start + 1 : start, end};
    return;
  }
  split_with_quotes(rest_);
}

// Takes one line from `text`.
void Rows::split_with_quotes(std::string_view& text) {
  cells_.clear();
  std::string_view line = take_line(text);

  // A spreadsheet of another locale pads rows with its own separator.
  while (!line.empty() && line.back() != dialect_.separator && (line.back() == ';' || line.back() == ','))
    line.remove_suffix(1);
  while (cells_.size() < kMostCells) {
    if (dialect_.separator == ' ') line = trimmed(line);
    const size_t end = line.find(dialect_.separator, quoted_length(line));
    cells_.push_back(bare(line.substr(0, end)));
    if (end == std::string_view::npos) break;
    line.remove_prefix(end + 1);
  }
}

std::string shown(std::string_view cell) {
  size_t length = std::min<size_t>(cell.size(), 40);
  while (length > 0 && length < cell.size() && (cell[length] & 0xC0) == 0x80) --length;
  std::string text(cell.substr(0, length));
  std::ranges::replace_if(
      text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, '?');
  return "'" + text + (length < cell.size() ? "...'" : "'");
}

}  // namespace sweepcl::prices
