// The eight directions on a grid, in the default order of trying them.
#pragma once

#include "table/lists.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace wayfront {

struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {.x = a.x - b.x, .y = a.y - b.y}; }
  friend Point operator*(Point a, int times) { return {.x = a.x * times, .y = a.y * times}; }
};

/// An index into `steps`, and a bit of a DirectionSet.
using Direction = std::uint8_t;
using DirectionSet = std::uint8_t;

inline constexpr Direction straight_directions = 4;
inline constexpr Direction all_directions = 8;
inline constexpr std::array<std::string_view, all_directions> direction_names = compass_names;
inline constexpr std::array<Point, all_directions> steps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr bool is_diagonal(Direction direction) { return direction >= straight_directions; }
constexpr bool contains(DirectionSet set, Direction direction) { return ((set >> direction) & 1) != 0; }

/// The single step that heads the same way as `offset`.
constexpr Point step_along(Point offset) {
  const auto sign = [](int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); };
  return {.x = sign(offset.x), .y = sign(offset.y)};
}

} // namespace wayfront
