// Jump Point Search: A* that queues only the cells where a cheapest path may have to turn.
//
// Of the many equal paths on open ground it follows only those that go diagonally first (with four
// directions, vertically first). A wall that spoils this for a neighbour "forces" that neighbour.
#include "errors/searches.hpp"
#include "plan/algorithm.hpp"
#include "search/best_first.hpp"
#include "world/jump_table.hpp"

#include <bit>
#include <unordered_map>

namespace wayfront {
namespace {

constexpr unsigned bit(unsigned direction) { return 1U << direction; }

/// Directions by compass: turned clockwise by eighths of a circle.
constexpr Direction turned(Direction direction, int eighths) {
  const int compass = is_diagonal(direction) ? (2 * (direction - straight_directions)) + 1 : 2 * direction;
  const int result = (compass + eighths + all_directions) % all_directions;
  return static_cast<Direction>((result / 2) + (result % 2 == 0 ? 0 : straight_directions));
}

Direction direction_of(Point offset) {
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
};

using Prunings = std::array<Pruning, all_directions>;

consteval Prunings prunings_for(bool diagonals, bool cuts_corners) {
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

const Prunings& prunings_under(const Rules& rules) {
  static constexpr std::array all{prunings_for(false, false), prunings_for(true, false),
                                  prunings_for(true, true)};
  if (!rules.diagonals) return all[0];
  return all[rules.corners == Corners::never ? 1 : 2];
}

/// The cells from each jump point to the next.
[[gnu::noinline]] std::vector<Node> fill_in(const Grid& grid, std::span<const Node> jump_points) {
  std::vector<Node> path{jump_points.front()};
  for (const Node jump_point : jump_points) {
    Node node = path.back();
    const Point offset = grid.point(jump_point) - grid.point(node);
    const Node step = grid.node(step_along(offset));
    const std::size_t filled = path.size();
    path.resize(filled + static_cast<std::size_t>(std::max(std::abs(offset.x), std::abs(offset.y))));
    for (Node& next : std::span(path).subspan(filled)) next = node += step;
  }
  return path;
}

/// An h that overestimates can lead one jump across an earlier one. The loop between them is no use.
std::vector<Node> without_loops(std::span<const Node> walk) {
  std::unordered_map<Node, std::size_t> last_visits;
  for (std::size_t at = 0; at < walk.size(); ++at) last_visits[walk[at]] = at;
  std::vector<Node> path;
  for (std::size_t at = 0; at < walk.size(); at = last_visits[walk[at]] + 1) path.push_back(walk[at]);
  return path;
}

template <bool IsHeard> class JumpSpace {
public:
  JumpSpace(const Setup& setup, const JumpTable& table)
      : grid_(setup.plan.map.grid()), table_(&table), moves_(*grid_, setup.plan.options.rules),
        prunings_(prunings_under(setup.plan.options.rules)), goals_(setup.plan.options.goals),
        listener_(&listener_or_silence(setup.listener)) {
    for (const Node goal : goals_) {
      goal_columns_ |= line_bit(grid_->point(goal).x);
      goal_rows_ |= line_bit(grid_->point(goal).y);
    }
  }

  [[gnu::always_inline]] void for_each_move(Node from, Node parent, const auto& visit) const {
    const Point here = grid_->point(from);
    unsigned worthwhile = moves_.legal(from);
    if (parent != no_node) {
      const Pruning& pruning = prunings_[direction_of(here - grid_->point(parent))];
      worthwhile &= pruning.natural | pruning.forced(grid_->open_around(from));
    }
    for (unsigned turns = moves_.in_order(worthwhile); turns != 0; turns &= turns - 1) {
      const GridMoves::Turn& turn = moves_.turn(static_cast<unsigned>(std::countr_zero(turns)));
      if (const int distance = jump(from, here, turn); distance > 0)
        visit(Move{.to = from + (turn.offset * static_cast<Node>(distance)),
                   .cost = distance * turn.cost,
                   .via = from});
    }
  }

  static Node node_of(Node state) { return state; }
  static Node state_at(Node start) { return start; }

  [[nodiscard]] std::vector<Node> finish_path(std::span<const Node> chain) const {
    return fill_in(*grid_, chain);
  }

private:
  static std::uint64_t line_bit(int coordinate) {
    return std::uint64_t{1} << (static_cast<unsigned>(coordinate) % 64);
  }

  /// The number of steps to the next jump point, or 0 if there is none.
  [[nodiscard, gnu::always_inline]] int jump(Node node, Point from, const GridMoves::Turn& turn) const {
    const Direction heading = turn.direction;
    const Pruning& pruning = prunings_[heading];
    const Direction left = pruning.sides[0].branch;
    const Direction right = pruning.sides[1].branch;
    if (left == heading) return scan(from, heading, table_->cursor(from, heading), may_line_up(from));

    const Point step = steps[heading];
    JumpTable::Cursor leftward = table_->cursor(from, left);
    JumpTable::Cursor rightward = table_->cursor(from, right);
    const int left_stride = table_->stride(step, left);
    const int right_stride = table_->stride(step, right);
    // Only a cut corner can force a neighbour of a move that branches.
    const bool can_force = is_diagonal(heading) && pruning.sides[0].forced != 0;
    Point here = from;
    int distance = 0;
    bool is_jump_point = false;
    while (!is_jump_point && contains(moves_.legal(node), heading)) {
      here = here + step;
      node += turn.offset;
      leftward += left_stride;
      rightward += right_stride;
      ++distance;
      const bool may_see_goal = may_line_up(here);
      is_jump_point = (may_see_goal && std::ranges::binary_search(goals_, node)) ||
                      (can_force && (pruning.forced(grid_->open_around(node)) & moves_.legal(node)) != 0) ||
                      scan(here, left, leftward, may_see_goal) > 0 ||
                      scan(here, right, rightward, may_see_goal) > 0;
    }
    report(from, here);
    return is_jump_point ? distance : 0;
  }

  /// False only if no goal is in the cell's row or column.
  [[nodiscard]] bool may_line_up(Point cell) const {
    return ((goal_columns_ & line_bit(cell.x)) | (goal_rows_ & line_bit(cell.y))) != 0;
  }

  [[nodiscard, gnu::always_inline]] int scan(Point from, Direction heading, JumpTable::Cursor cursor,
                                             bool may_see_goal) const {
    const JumpTable::Stop stop = table_->scan(cursor);
    const int reach = stop.distance - (stop.is_wall ? 1 : 0);
    const int to_goal = may_see_goal ? steps_to_goal(from.x, from.y, heading, reach) : 0;
    report(from, from + (steps[heading] * (to_goal > 0 ? to_goal : reach)));
    if (to_goal > 0) return to_goal;
    return stop.is_wall ? 0 : reach;
  }

  /// To the nearest goal that is straight ahead and within reach, or 0.
  [[nodiscard, gnu::noinline]] int steps_to_goal(int x, int y, Direction heading, int reach) const {
    const Point step = steps[heading];
    int nearest = 0;
    for (const Node goal : goals_) {
      const Point offset = grid_->point(goal) - Point{.x = x, .y = y};
      const int ahead = (offset.x * step.x) + (offset.y * step.y);
      if (ahead > 0 && ahead <= reach && offset == step * ahead) nearest = reach = ahead;
    }
    return nearest;
  }

  void report(Point from, Point to) const {
    if (IsHeard && from != to) listener_->looked(EventKind::scan, grid_->node(from), grid_->node(to));
  }

  const Grid* grid_;
  const JumpTable* table_;
  GridMoves moves_;
  Prunings prunings_;
  std::span<const Node> goals_;
  Listener* listener_;
  /// A bit for each coordinate, modulo 64.
  std::uint64_t goal_columns_ = 0;
  std::uint64_t goal_rows_ = 0;
};

class AnyJumpSpace final : public Space {
public:
  AnyJumpSpace(const Setup& setup, const JumpTable& table) : jumps_(setup, table) {}

  void for_each_move(Node from, Node parent, MoveVisitor visit) override {
    jumps_.for_each_move(from, parent, visit);
  }
  [[nodiscard]] std::vector<Node> finish_path(std::vector<Node> chain) const override {
    return without_loops(jumps_.finish_path(chain));
  }

private:
  JumpSpace<true> jumps_;
};

std::unique_ptr<Search> start(const Setup& setup) {
  const Plan& plan = setup.plan;
  const bool cuts_corners = plan.options.rules.corners != Corners::never;
  const JumpTable& table = plan.map.grid()->jump_table(cuts_corners);
  if (setup.listener == nullptr && UsualPolicy::suits(plan))
    return start_usual(setup, std::make_unique<JumpSpace<false>>(setup, table));
  return start_best_first(setup, std::make_unique<AnyJumpSpace>(setup, table));
}

Result<void> check(const Map& map, const Options& /*options*/) {
  if (!map.grid()->is_uniform()) return fail(errors::jps_on_terrain);
  return {};
}

} // namespace

extern const Implementation jps_implementation{
    .check = check,
    .start = start,
};

} // namespace wayfront
