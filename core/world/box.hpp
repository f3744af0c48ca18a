// Places in the plane, and ranges of them.
#pragma once

#include <algorithm>

namespace wayfront {

struct Position {
  double x;
  double y;
};

/// Every number from `low` to `high`, both included.
struct Interval {
  double low;
  double high;

  [[nodiscard]] bool is_point() const { return low == high; }
  [[nodiscard]] Interval with(Interval other) const {
    return {.low = std::min(low, other.low), .high = std::max(high, other.high)};
  }
  /// The distances between a number of this and a number of the other.
  [[nodiscard]] Interval apart_from(Interval other) const {
    return {.low = std::max(0.0, std::max(low - other.high, other.low - high)),
            .high = std::max(high - other.low, other.high - low)};
  }
};

struct Box {
  Interval x;
  Interval y;

  static Box at(Position place) {
    return {.x = {.low = place.x, .high = place.x}, .y = {.low = place.y, .high = place.y}};
  }
  [[nodiscard]] bool is_point() const { return x.is_point() && y.is_point(); }
  [[nodiscard]] Box with(const Box& other) const { return {.x = x.with(other.x), .y = y.with(other.y)}; }
  /// The dx and dy between a place in this and a place in the other.
  [[nodiscard]] Box apart_from(const Box& other) const {
    return {.x = x.apart_from(other.x), .y = y.apart_from(other.y)};
  }
};

} // namespace wayfront
