#include "game/cell_search.hpp"

#include "spaces/jumps.hpp"

#include <algorithm>

namespace wayfront::game {
namespace {

/// Calls `visit(neighbour, g)` for each legal move that makes a cheaper route. It asks about all the
/// neighbours with no branch, which is quicker than a branch that is often mispredicted.
[[gnu::always_inline]] inline void for_each_gain(const Cells& cells, const Explorer& explorer, Node node,
                                                 const auto& g_by, const auto& visit) {
  unsigned gains = 0;
  const auto sift = [&] [[gnu::always_inline]] (Direction first) {
#pragma GCC unroll 4
    for (Direction direction = first; direction < first + straight_directions; ++direction) {
      const Node neighbour = node + cells.offset(direction);
      gains |= (explorer.is_improved_by(neighbour, g_by(neighbour, direction)) ? 1U : 0U) << direction;
    }
  };
  sift(0);
  if (cells.rules().diagonals) sift(straight_directions);
  for_each_direction(gains & cells.legal(node), [&] [[gnu::always_inline]] (Direction direction) {
    const Node neighbour = node + cells.offset(direction);
    visit(neighbour, g_by(neighbour, direction));
  });
}

/// The grid as `Landmarks` reads it.
struct CellGraph {
  const Cells* cells;
  Regions* regions;

  [[nodiscard]] Node size() const { return cells->size(); }
  [[nodiscard]] double step() const { return cells->cheapest() * cells->step_weight(0); }
  [[nodiscard]] std::uint32_t region(Node node) const { return regions->of(node); }

  void for_each_node(const auto& visit) const {
    for (Node node = 0; node < size(); ++node)
      if (!cells->is_wall(node)) visit(node);
  }
  [[gnu::always_inline]] void for_each_link(Node node, const auto& visit) const {
    if (cells->is_wall(node)) return;
    for_each_direction(cells->legal(node), [&] [[gnu::always_inline]] (Direction direction) {
      const Node neighbour = node + cells->offset(direction);
      const double step = cells->step_weight(direction);
      visit(neighbour, step * cells->cost(neighbour), step * cells->cost(node));
    });
  }
  [[gnu::always_inline]] void for_each_gain(const Explorer& explorer, Node node, const auto& g_by,
                                            const auto& visit) const {
    const double own = cells->cost(node);
    const auto g_towards = [&] [[gnu::always_inline]] (Node neighbour, Direction direction) {
      return g_by(cells->step_weight(direction) * cells->cost(neighbour),
                  cells->step_weight(direction) * own);
    };
    game::for_each_gain(*cells, explorer, node, g_towards, visit);
  }
};

struct OneGoalGround {
  const Cells* cells;
  Point goal;
  Node goal_node;

  [[nodiscard]] DirectionSet legal(Node node) const { return cells->legal(node); }
  [[nodiscard]] DirectionSet open_around(Node node) const { return cells->open_around(node); }
  [[nodiscard]] bool is_goal(Node node) const { return node == goal_node; }
  [[nodiscard]] bool may_line_up(Point cell) const { return cell.x == goal.x || cell.y == goal.y; }
  [[nodiscard]] int steps_to_goal(int x, int y, Direction heading, int reach) const {
    return steps_along(goal - Point{x, y}, heading, reach);
  }
  static void report(Point /*from*/, Point /*to*/) {}
};

bool trace_back(const Cells& cells, const Explorer& explorer, Node goal, Waypoints& waypoints) {
  for (Node node = goal; node != no_node; node = explorer.parent(node))
    waypoints.push_back(cells.point(node));
  return goal != no_node;
}

} // namespace

bool go_directly(const Cells& cells, const JumpTable& table, Ends ends, Waypoints& waypoints) {
  const Point offset = ends.goal - ends.start;
  const bool diagonals = cells.rules().diagonals;
  const int first_steps = diagonals ? cells.across(offset).diagonals : std::abs(offset.y);
  const Direction first = direction_of(diagonals ? offset : Point{0, offset.y});
  Node node = cells.node(ends.start);
  for (int step = 0; step < first_steps; ++step, node += cells.offset(first))
    if (!contains(cells.legal(node), first)) return false;

  const Point bend = ends.start + (steps[first] * first_steps);
  const Direction second = direction_of(ends.goal - bend);
  JumpTable::Cursor cursor = table.cursor(bend, second);
  for (const JumpTable::Cursor last = table.cursor(ends.goal, second); cursor < last;) {
    const JumpTable::Stop stop = table.scan(cursor);
    cursor += stop.distance;
    if (stop.is_wall && cursor <= last) return false;
  }
  waypoints.push_back(ends.goal);
  waypoints.push_back(ends.start);
  return true;
}

bool search_jumps(const Cells& cells, const JumpTable& table, Ends ends, Explorer& explorer,
                  Waypoints& waypoints) {
  const OneGoalGround ground{.cells = &cells, .goal = ends.goal, .goal_node = cells.node(ends.goal)};
  const Prunings& prunings = prunings_under(cells.rules());
  const auto h = [&](Point cell) { return cells.weight(cells.across(cell - ends.goal)); };
  explorer.begin_astar(h(ends.start), cells.step_weight(0));
  explorer.reach(cells.node(ends.start), no_node, 0, h(ends.start));
  const Node goal = explorer.run([&] [[gnu::always_inline]] (Node node, double g) {
    if (node == ground.goal_node) return true;
    const Point here = cells.point(node);
    unsigned worthwhile = cells.legal(node);
    if (const Node parent = explorer.parent(node); parent != no_node)
      worthwhile &= prunings[direction_of(here - cells.point(parent))].worthwhile(cells.open_around(node));
    for_each_direction(worthwhile, [&] [[gnu::always_inline]] (Direction heading) {
      const int distance = jump(ground, table, prunings[heading], node, here, heading, cells.offset(heading));
      const Node to = node + (cells.offset(heading) * distance);
      const double offered = g + (distance * cells.step_weight(heading));
      if (explorer.is_improved_by(to, offered))
        explorer.reach(to, node, offered, offered + h(here + (steps[heading] * distance)));
    });
    return false;
  });
  return trace_back(cells, explorer, goal, waypoints);
}

bool search_cells(const Cells& cells, const Landmarks* landmarks, Ends ends, Explorer& explorer,
                  Waypoints& waypoints) {
  const Node start = cells.node(ends.start);
  const Node goal = cells.node(ends.goal);
  const Landmarks::Target target = landmarks != nullptr ? landmarks->target_at(goal) : Landmarks::Target{};
  const double cheapest = cells.cheapest();
  const auto h = [&] [[gnu::always_inline]] (Node node) {
    const double open_ground = cheapest * cells.weight(cells.across(cells.point(node) - ends.goal));
    return landmarks != nullptr ? std::max(open_ground, landmarks->bound(node, target)) : open_ground;
  };
  explorer.begin_astar(h(start), cheapest * cells.step_weight(0));
  explorer.reach(start, no_node, 0, h(start));
  const Node found = explorer.run([&] [[gnu::always_inline]] (Node node, double g) {
    if (node == goal) return true;
    for_each_gain(
        cells, explorer, node,
        [&](Node to, Direction direction) { return g + (cells.cost(to) * cells.step_weight(direction)); },
        [&] [[gnu::always_inline]] (Node to, double offered) {
          explorer.reach(to, node, offered, offered + h(to));
        });
    return false;
  });
  return trace_back(cells, explorer, found, waypoints);
}

void fill_field(const Cells& cells, Point goal, Explorer& explorer, std::span<double> costs,
                std::span<std::int32_t> next) {
  std::ranges::fill(costs, infinity);
  std::ranges::fill(next, -1);
  if (cells.is_wall(cells.node(goal))) return;
  const auto index_of = [&](Point cell) { return (cell.y * cells.width()) + cell.x; };
  costs[index_of(goal)] = 0;
  explorer.begin_flood(cells.cheapest() * cells.step_weight(0));
  explorer.reach(cells.node(goal), no_node, 0, 0);
  explorer.run([&] [[gnu::always_inline]] (Node node, double g) {
    if (const Node parent = explorer.parent(node); parent != no_node) {
      const Point here = cells.point(node);
      const Point onward = cells.point(parent);
      const double length = here.x != onward.x && here.y != onward.y ? cells.rules().diagonal_cost : 1;
      next[index_of(here)] = index_of(onward);
      costs[index_of(here)] = costs[index_of(onward)] + (length * cells.cost(parent));
    }
    // The moves run towards this cell, so it is this cell's cost that they pay.
    const double cost = cells.cost(node);
    for_each_gain(
        cells, explorer, node,
        [&](Node, Direction direction) { return g + (cost * cells.step_weight(direction)); },
        [&] [[gnu::always_inline]] (Node to, double offered) { explorer.reach(to, node, offered, offered); });
    return false;
  });
}

Landmarks landmarks_of_cells(const Cells& cells, Regions& regions, Explorer& explorer) {
  return {CellGraph{.cells = &cells, .regions = &regions}, cells.size(), regions.count(), explorer};
}

bool mend_landmarks_of_cells(const Cells& cells, Landmarks& landmarks) {
  // About the work of a route without them, so that no one call pays for a change to the whole map.
  return landmarks.mend(CellGraph{.cells = &cells, .regions = nullptr}, 1024 + (cells.size() / 4));
}

} // namespace wayfront::game
