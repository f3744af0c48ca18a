#include "game/turns.hpp"

#include <cstdlib>

namespace wayfront::game {
namespace {

/// Whether something is strictly cheaper than these two steps through a cell with these open neighbours.
bool has_short_cut(const Cells& cells, Direction in, Direction out, DirectionSet open) {
  const Point gap = steps[in] + steps[out];
  const int length = std::abs(gap.x) + std::abs(gap.y);
  if (length != 2 || in == out) return length < 2;
  // A right angle. The short cut passes the cell inside it.
  const bool is_inside_open = contains(open, direction_of(steps[out] - steps[in]));
  const double straight = cells.weight({.straights = 1});
  const double diagonal = cells.weight({.diagonals = 1});
  if (is_diagonal(in)) return is_inside_open && straight < diagonal;
  return cells.rules().diagonals && (is_inside_open || cells.cuts_corners()) && diagonal < 2 * straight;
}

std::array<Direction, 2> steps_of(Bearing bearing, bool has_diagonals) {
  if (bearing < all_directions) return {bearing, bearing};
  const auto diagonal = static_cast<Direction>(bearing / 2);
  const Direction across = direction_of({steps[diagonal].x, 0});
  const Direction along = direction_of({0, steps[diagonal].y});
  if (!has_diagonals) return {across, along};
  return {diagonal, bearing % 2 == 1 ? across : along};
}

} // namespace

Turns::Turns(const Cells& cells) : has_diagonals_(cells.rules().diagonals) {
  std::array<std::array<Direction, 2>, bearings> steps_by{};
  std::array<BearingSet, all_directions> with_step{};
  for (Bearing bearing = 0; bearing < bearings; ++bearing) {
    steps_by[bearing] = steps_of(bearing, has_diagonals_);
    for (const Direction step : steps_by[bearing]) with_step[step] |= 1U << bearing;
  }
  for (unsigned half = 0; half < 2; ++half) {
    for (unsigned set = 0; set < half_sets; ++set) {
      const auto open = static_cast<DirectionSet>(set << (half * straight_directions));
      std::array<BearingSet, all_directions> barred{};
      for (Direction in = 0; in < all_directions; ++in)
        for (Direction out = 0; out < all_directions; ++out)
          if (has_short_cut(cells, in, out, open)) barred[in] |= with_step[out];
      for (Bearing bearing = 0; bearing < bearings; ++bearing) {
        const auto [first, second] = steps_by[bearing];
        after_[bearing][half][set] = static_cast<BearingSet>(~(barred[first] | barred[second]));
      }
    }
  }
}

} // namespace wayfront::game
