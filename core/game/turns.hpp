// Which way a cheapest path may go on from a corner, given the way that it came.
#pragma once

#include "game/cells.hpp"
#include "spaces/jumps.hpp"

#include <array>
#include <cstdint>

namespace wayfront::game {

/// The kinds of step that a shortest way over open ground is made of. Those below 8 are one direction alone,
/// and the rest are two that lie next to one another.
using Bearing = std::uint8_t;
using BearingSet = std::uint16_t;

/// The steps of a link may be taken in any order. So if any step of one link and any step of the next make a
/// turn that has a short cut, the two links are never part of one cheapest path.
class Turns {
public:
  explicit Turns(const Cells& cells);

  /// The offset must not be zero.
  [[nodiscard]] Bearing bearing(Point offset) const {
    const Direction direction = direction_of(offset);
    const int dx = std::abs(offset.x);
    const int dy = std::abs(offset.y);
    const bool is_pure = !is_diagonal(direction) || (has_diagonals_ && dx == dy);
    return is_pure ? direction : static_cast<Bearing>((2 * direction) + (dx > dy ? 1 : 0));
  }

  /// The bearings that may follow at a cell with these open neighbours.
  [[nodiscard]] BearingSet after(Bearing arrival, DirectionSet open) const {
    return after_[arrival][0][open % half_sets] & after_[arrival][1][open / half_sets];
  }

private:
  static constexpr Bearing bearings = 16;
  static constexpr unsigned half_sets = 16;

  bool has_diagonals_;
  /// By the open straight neighbours, then by the open diagonal ones. One neighbour decides each turn.
  std::array<std::array<std::array<BearingSet, half_sets>, 2>, bearings> after_{};
};

} // namespace wayfront::game
