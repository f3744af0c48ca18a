// The jumps of Jump Point Search, for the playground's search and for the grid for games.
//
// Of the many equal paths on open ground they follow only those that go diagonally first (with four
// directions, vertically first). A wall that spoils this for a neighbour "forces" that neighbour.
#pragma once

#include "world/grid_moves.hpp"
#include "world/jump_table.hpp"

#include <array>
#include <concepts>

namespace wayfront {

/// Directions by compass: turned clockwise by eighths of a circle.
constexpr Direction turned(Direction direction, int eighths) {
  const int compass = is_diagonal(direction) ? (2 * (direction - straight_directions)) + 1 : 2 * direction;
  const int result = (compass + eighths + all_directions) % all_directions;
  return static_cast<Direction>((result / 2) + (result % 2 == 0 ? 0 : straight_directions));
}

inline Direction direction_of(Point offset) {
  constexpr std::array<Direction, 9> by_step{7, 0, 4, 3, 0, 1, 6, 2, 5};
  const Point step = step_along(offset);
  return by_step[static_cast<std::size_t>((3 * (step.y + 1)) + step.x + 1)];
}

/// Which moves are worth trying after a move in one direction.
struct Pruning {
  struct Side {
    /// On open ground, a path may branch off this way. It is the heading itself if none may.
    Direction branch = 0;
    /// If this neighbour is a wall, those are forced.
    Direction wall = 0;
    DirectionSet forced = 0;
  };
  std::array<Side, 2> sides;
  DirectionSet natural = 0;

  [[nodiscard]] unsigned forced(DirectionSet open) const {
    const auto by = [open](Side side) { return contains(open, side.wall) ? 0U : side.forced; };
    return by(sides[0]) | by(sides[1]);
  }
  [[nodiscard]] unsigned worthwhile(DirectionSet open) const { return natural | forced(open); }
};

using Prunings = std::array<Pruning, all_directions>;

consteval Prunings prunings_for(bool diagonals, bool cuts_corners) {
  const auto bit = [](Direction direction) { return 1U << direction; };
  Prunings all;
  for (Direction heading = 0; heading < all_directions; ++heading) {
    const bool is_slanted = is_diagonal(heading);
    const int branching = diagonals ? (is_slanted ? 1 : 0) : (steps[heading].y != 0 ? 2 : 0);
    Pruning& pruning = all[heading];
    for (const int sign : {-1, 1}) {
      const auto toward = [&](int eighths) { return turned(heading, sign * eighths); };
      Pruning::Side& side = pruning.sides[sign < 0 ? 0 : 1];
      side.branch = toward(branching);
      side.wall = toward(cuts_corners && !is_slanted ? 2 : 3);
      if (cuts_corners)
        side.forced = bit(toward(is_slanted ? 2 : 1));
      else if (!is_slanted)
        side.forced = bit(toward(1)) | bit(toward(2));
      pruning.natural |= bit(heading) | bit(side.branch);
    }
  }
  return all;
}

inline const Prunings& prunings_under(const Rules& rules) {
  static constexpr std::array all{prunings_for(false, false), prunings_for(true, false),
                                  prunings_for(true, true)};
  if (!rules.diagonals) return all[0];
  return all[rules.corners == Corners::never ? 1 : 2];
}

/// How many steps in a straight direction make up `offset`, or 0 if no number up to `reach` does.
inline int steps_along(Point offset, Direction heading, int reach) {
  const Point step = steps[heading];
  const int ahead = (offset.x * step.x) + (offset.y * step.y);
  return ahead > 0 && ahead <= reach && offset == step * ahead ? ahead : 0;
}

/// What a jump needs to know of the grid and the goals.
template <class T>
concept JumpGround = requires(const T& ground, Node node, Point cell, Direction heading, int reach) {
  { ground.legal(node) } -> std::same_as<DirectionSet>;
  { ground.open_around(node) } -> std::same_as<DirectionSet>;
  { ground.is_goal(node) } -> std::same_as<bool>;
  /// False only if no goal is in the cell's row or column.
  { ground.may_line_up(cell) } -> std::same_as<bool>;
  /// To the nearest goal that is straight ahead and within reach, or 0.
  { ground.steps_to_goal(cell.x, cell.y, heading, reach) } -> std::same_as<int>;
  /// Hears of each scan.
  ground.report(cell, cell);
};

/// The number of steps to the next jump point, or 0 if there is none. A step adds `offset` to a node.
[[nodiscard, gnu::always_inline]] inline int jump(const JumpGround auto& ground, const JumpTable& table,
                                                  const Pruning& pruning, Node node, Point from,
                                                  Direction heading, Node offset) {
  const auto scan = [&] [[gnu::always_inline]] (Point cell, Direction way, JumpTable::Cursor cursor,
                                                bool may_see_goal) {
    const JumpTable::Stop stop = table.scan(cursor);
    const int reach = stop.distance - (stop.is_wall ? 1 : 0);
    const int to_goal = may_see_goal ? ground.steps_to_goal(cell.x, cell.y, way, reach) : 0;
    ground.report(cell, cell + (steps[way] * (to_goal > 0 ? to_goal : reach)));
    if (to_goal > 0) return to_goal;
    return stop.is_wall ? 0 : reach;
  };
  const Direction left = pruning.sides[0].branch;
  const Direction right = pruning.sides[1].branch;
  if (left == heading) return scan(from, heading, table.cursor(from, heading), ground.may_line_up(from));

  const Point step = steps[heading];
  JumpTable::Cursor leftward = table.cursor(from, left);
  JumpTable::Cursor rightward = table.cursor(from, right);
  const int left_stride = table.stride(step, left);
  const int right_stride = table.stride(step, right);
  // Only a cut corner can force a neighbour of a move that branches.
  const bool can_force = is_diagonal(heading) && pruning.sides[0].forced != 0;
  Point here = from;
  int distance = 0;
  bool is_jump_point = false;
  while (!is_jump_point && contains(ground.legal(node), heading)) {
    here = here + step;
    node += offset;
    leftward += left_stride;
    rightward += right_stride;
    ++distance;
    const bool may_see_goal = ground.may_line_up(here);
    is_jump_point = (may_see_goal && ground.is_goal(node)) ||
                    (can_force && (pruning.forced(ground.open_around(node)) & ground.legal(node)) != 0) ||
                    scan(here, left, leftward, may_see_goal) > 0 ||
                    scan(here, right, rightward, may_see_goal) > 0;
  }
  ground.report(from, here);
  return is_jump_point ? distance : 0;
}

} // namespace wayfront
