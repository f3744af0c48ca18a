#include "formats/moving_ai.hpp"

#include "errors/formats.hpp"
#include "limits.hpp"

#include <array>

namespace wayfront::formats {
namespace {

/// Reads up to the line `map`, and gives a map with no cells yet.
Result<MovingAiMap> read_header(Lines& lines) {
  MovingAiMap map;
  while (const auto line = lines.next_filled()) {
    std::string_view rest = line->text;
    const std::string_view key = take_word(rest);
    const std::string_view value = trim_start(rest);
    const bool is_height = is_keyword(key, "height");
    if (is_height || is_keyword(key, "width")) {
      const std::uint64_t size = parse_whole(value).value_or(0);
      if (size == 0) return fail_at({.line = line->number}, errors::map_side_not_whole, key, excerpt(value));
      if (size > limits::grid_side)
        return fail_at({.line = line->number}, is_height ? errors::map_too_high : errors::map_too_wide, size,
                       limits::grid_side);
      (is_height ? map.height : map.width) = static_cast<std::uint32_t>(size);
    } else if (is_keyword(key, "type")) {
      if (!is_keyword(value, "octile")) return fail_form(*line, "type octile");
    } else {
      if (map.height == 0) return fail_form(*line, "height H");
      if (map.width == 0) return fail_form(*line, "width W");
      if (!is_keyword(line->text, "map")) return fail_form(*line, "map");
      return map;
    }
  }
  return fail(errors::map_without_rows);
}

Result<void> append_row(MovingAiMap& map, const Line& line, std::uint32_t y) {
  for (std::uint32_t x = 0; x < line.text.size() && x < map.width; ++x) {
    switch (line.text[x]) {
    case '.':
    case 'G':
    case 'S':
      map.cells += '.';
      break;
    case '@':
    case 'O':
    case 'T':
    case 'W':
      map.cells += '#';
      break;
    default:
      std::string_view rest = line.text.substr(x);
      return fail_at({.line = line.number, .cell = std::array{x, y}}, errors::map_unknown_letter,
                     excerpt(take_letter(rest)));
    }
  }
  if (line.text.size() == map.width) return {};
  return fail_at({.line = line.number}, errors::map_row_width, count_letters(line.text), map.width);
}

/// The numbers are taken from the end of the line, since a map's name may have spaces.
std::optional<Scenario> parse_scenario(const Line& line) {
  std::string_view rest = line.text;
  const auto bucket = parse_whole(take_word(rest));
  const std::string_view length_word = take_last_word(rest);
  const auto length = parse_decimal(length_word);
  if (!bucket || *bucket > INT32_MAX || !length || *length < 0) return std::nullopt;

  Scenario row{.line = line.number, .bucket = static_cast<std::uint32_t>(*bucket)};
  for (std::uint32_t* field :
       std::array{&row.goal.y, &row.goal.x, &row.start.y, &row.start.x, &row.height, &row.width}) {
    const auto number = parse_whole(take_last_word(rest));
    if (!number || *number > INT32_MAX) return std::nullopt;
    *field = static_cast<std::uint32_t>(*number);
  }
  row.map = trim_start(trim_end(rest));
  if (row.map.empty()) return std::nullopt;
  row.map.remove_prefix(row.map.find_last_of("/\\") + 1);
  if (*length > 0 || row.start == row.goal) row.length = length;
  if (const std::size_t point = length_word.find('.'); point != std::string_view::npos) {
    row.decimals = static_cast<std::uint32_t>(length_word.size() - point - 1);
  }
  return row;
}

} // namespace

Result<MovingAiMap> read_moving_ai_map(std::string_view text) {
  Lines lines(text);
  auto map = read_header(lines);
  if (!map) return map;
  std::uint32_t y = 0;
  for (; const auto line = lines.next_filled(); ++y) {
    if (y == map->height) return fail_at({.line = line->number}, errors::map_extra_row, map->height);
    if (const auto row = append_row(*map, *line, y); !row) return std::unexpected(row.error());
  }
  if (y < map->height) return fail(errors::map_missing_rows, map->height, y);
  return map;
}

Result<std::vector<Scenario>> read_scenarios(std::string_view text) {
  Lines lines(text);
  if (const auto header = lines.next_filled()) {
    std::string_view rest = header->text;
    if (!is_keyword(take_word(rest), "version") || parse_decimal(trim_start(rest)) != 1.0) {
      return fail_form(*header, "version 1");
    }
  }
  std::vector<Scenario> rows;
  while (const auto line = lines.next_filled()) {
    const auto row = parse_scenario(*line);
    if (!row) return fail_form(*line, "bucket map width height startX startY goalX goalY length");
    rows.push_back(*row);
  }
  if (rows.empty()) return fail(errors::no_scenarios);
  return rows;
}

} // namespace wayfront::formats
