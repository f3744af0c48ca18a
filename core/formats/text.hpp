// Lines, words and numbers, for the readers. All text is UTF-8, and nothing here copies it.
#pragma once

#include "error.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wayfront::formats {

inline constexpr std::string_view blanks = " \t\r";

struct Cell {
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  bool operator==(const Cell&) const = default;
};

struct Line {
  /// Without its line end.
  std::string_view text;
  /// From 1.
  std::uint32_t number = 0;
};

/// A cursor over the lines of a file.
class Lines {
public:
  explicit Lines(std::string_view text);

  /// The next line that is not blank, trimmed.
  std::optional<Line> next_filled();

private:
  std::optional<Line> next();

  std::string_view rest_;
  std::uint32_t number_ = 0;
};

std::string_view trim_start(std::string_view text);
std::string_view trim_end(std::string_view text);

/// Removes the first word from the text. Empty when none is left.
std::string_view take_word(std::string_view& text);
std::string_view take_last_word(std::string_view& text);
/// Removes the first code point from text that is not empty.
std::string_view take_letter(std::string_view& text);
std::uint32_t count_letters(std::string_view text);

/// Compares with a lower-case keyword, whatever the word's case.
bool is_keyword(std::string_view word, std::string_view keyword);

/// Digits alone. A number of more than 18 digits is no number.
std::optional<std::uint64_t> parse_whole(std::string_view word);
/// An optional sign, digits and an optional fraction. Whole numbers above 2^53 are refused, not rounded.
std::optional<double> parse_decimal(std::string_view word);

/// The start of a user's text, with no control characters, for a message.
std::string excerpt(std::string_view text);

/// `Line 3: expected "...", but found "...".`
std::unexpected<Error> fail_form(const Line& line, std::string_view form);

} // namespace wayfront::formats
