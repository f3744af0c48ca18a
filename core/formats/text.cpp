#include "formats/text.hpp"

#include "errors/formats.hpp"

#include <algorithm>

namespace wayfront::formats {
namespace {

bool continues_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }
bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

std::string_view take(std::string_view& text, std::size_t count) {
  const std::string_view taken = text.substr(0, count);
  text.remove_prefix(taken.size());
  return taken;
}

} // namespace

Lines::Lines(std::string_view text) : rest_(text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<Line> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  std::string_view text = take(rest_, rest_.find('\n'));
  take(rest_, 1);
  if (text.ends_with('\r')) text.remove_suffix(1);
  return Line{text, ++number_};
}

std::optional<Line> Lines::next_filled() {
  while (const auto line = next()) {
    const std::string_view text = trim_start(trim_end(line->text));
    if (!text.empty()) return Line{text, line->number};
  }
  return std::nullopt;
}

std::string_view trim_start(std::string_view text) {
  take(text, text.find_first_not_of(blanks));
  return text;
}

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(blanks) + 1); }

std::string_view take_word(std::string_view& text) {
  take(text, text.find_first_not_of(blanks));
  return take(text, text.find_first_of(blanks));
}

std::string_view take_last_word(std::string_view& text) {
  std::string_view word = trim_end(text);
  text = take(word, word.find_last_of(blanks) + 1);
  return word;
}

std::string_view take_letter(std::string_view& text) {
  std::size_t size = 1;
  while (size < text.size() && continues_letter(text[size])) ++size;
  return take(text, size);
}

std::uint32_t count_letters(std::string_view text) {
  std::uint32_t count = 0;
  for (; !text.empty(); ++count) take_letter(text);
  return count;
}

bool is_keyword(std::string_view word, std::string_view keyword) {
  return std::ranges::equal(
      word, keyword, [](char given, char lower) { return given == lower || given == lower - 'a' + 'A'; });
}

std::optional<std::uint64_t> parse_whole(std::string_view word) {
  if (word.empty() || word.size() > 18 || !std::ranges::all_of(word, is_digit)) return std::nullopt;
  std::uint64_t value = 0;
  for (const char digit : word) value = value * 10 + static_cast<std::uint64_t>(digit - '0');
  return value;
}

// strtod would add 128-bit arithmetic to the wasm. One division of two exact doubles rounds just as well.
std::optional<double> parse_decimal(std::string_view word) {
  constexpr std::uint64_t largest_exact = std::uint64_t{1} << 53U;
  const bool negative = word.starts_with('-');
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  const auto whole = parse_whole(take(word, word.find('.')));
  take(word, 1);
  if (!whole || *whole > largest_exact || !std::ranges::all_of(word, is_digit)) return std::nullopt;

  std::uint64_t digits = *whole;
  double scale = 1;
  for (const char digit : word.substr(0, 22)) {
    const std::uint64_t longer = digits * 10 + static_cast<std::uint64_t>(digit - '0');
    if (longer > largest_exact) break;
    digits = longer;
    scale *= 10;
  }
  const double size = static_cast<double>(digits) / scale;
  return negative ? 0 - size : size;
}

std::string excerpt(std::string_view text) {
  constexpr int most_letters = 40;
  std::string shown;
  for (int count = 0; count < most_letters && !text.empty(); ++count) {
    const std::string_view letter = take_letter(text);
    const bool is_control =
        static_cast<unsigned char>(letter[0]) < ' ' || (letter >= "\x7f" && letter < "\xc2\xa0");
    shown += is_control ? " " : letter;
  }
  return text.empty() ? shown : shown + "…";
}

std::unexpected<Error> fail_form(const Line& line, std::string_view form) {
  return fail_at({.line = line.number}, errors::wrong_line, form, excerpt(line.text));
}

} // namespace wayfront::formats
