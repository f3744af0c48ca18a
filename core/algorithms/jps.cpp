// Jump Point Search: A* that queues only the cells where a cheapest path may have to turn.
#include "errors/searches.hpp"
#include "plan/algorithm.hpp"
#include "search/best_first.hpp"
#include "spaces/jumps.hpp"

#include <bit>
#include <map>

namespace wayfront {
namespace {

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
  std::map<Node, std::size_t> last_visits;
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
    if (parent != no_node)
      worthwhile &= prunings_[direction_of(here - grid_->point(parent))].worthwhile(open_around(from));
    for (unsigned turns = moves_.in_order(worthwhile); turns != 0; turns &= turns - 1) {
      const GridMoves::Turn& turn = moves_.turn(static_cast<unsigned>(std::countr_zero(turns)));
      const int distance =
          jump(*this, *table_, prunings_[turn.direction], from, here, turn.direction, turn.offset);
      if (distance > 0)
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

  // What `jump` asks.
  [[nodiscard]] DirectionSet legal(Node node) const { return moves_.legal(node); }
  [[nodiscard]] DirectionSet open_around(Node node) const { return grid_->open_around(node); }
  [[nodiscard]] bool is_goal(Node node) const { return std::ranges::binary_search(goals_, node); }

  [[nodiscard]] bool may_line_up(Point cell) const {
    return ((goal_columns_ & line_bit(cell.x)) | (goal_rows_ & line_bit(cell.y))) != 0;
  }

  [[nodiscard, gnu::noinline]] int steps_to_goal(int x, int y, Direction heading, int reach) const {
    int nearest = 0;
    for (const Node goal : goals_) {
      const int ahead = steps_along(grid_->point(goal) - Point{.x = x, .y = y}, heading, reach);
      if (ahead > 0) nearest = reach = ahead;
    }
    return nearest;
  }

  void report(Point from, Point to) const {
    if (IsHeard && from != to) listener_->looked(EventKind::scan, grid_->node(from), grid_->node(to));
  }

private:
  static std::uint64_t line_bit(int coordinate) {
    return std::uint64_t{1} << (static_cast<unsigned>(coordinate) % 64);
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
