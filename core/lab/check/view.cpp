#include "lab/check/view.hpp"

#include <cmath>

namespace wayfront {
namespace {

/// Spots reach this far from the origin, each way.
int reach_of(const Grid& grid) { return std::max(grid.width(), grid.height()); }

bool is_on(const Grid& grid, Point point) {
  return point.x >= 0 && point.y >= 0 && point.x < grid.width() && point.y < grid.height();
}

Point swapped(Point point) { return {.x = point.y, .y = point.x}; }

Point wrapped(const Grid& grid, Point point) {
  return {.x = point.x + (point.x < 0 ? grid.width() : 0), .y = point.y + (point.y < 0 ? grid.height() : 0)};
}

} // namespace

Spot spot_at(const Map& map, Point point) {
  const Grid* grid = map.grid();
  if (grid == nullptr) return static_cast<Node>(point.x) < map.size() ? point.x : no_node;
  if (is_on(*grid, point)) return grid->node(point);
  const int reach = reach_of(*grid);
  if (std::min(point.x, point.y) < -reach || std::max(point.x, point.y) >= reach) return no_node;
  return map.size() + ((point.y + reach) * 2 * reach) + point.x + reach;
}

Point point_of(const Map& map, Spot spot) {
  const Grid* grid = map.grid();
  if (grid == nullptr) return {.x = static_cast<int>(spot)};
  if (spot < grid->size()) return grid->point(spot);
  const int reach = reach_of(*grid);
  const auto index = static_cast<int>(spot - grid->size());
  return {.x = (index % (2 * reach)) - reach, .y = (index / (2 * reach)) - reach};
}

View::View(const Program& program)
    : program_(&program), plan_(&program.plan), misreads_(program.misreading != Misreading{}),
      space_(make_space(program.plan)) {}

Spot View::end_at(Spot spot) const {
  return program_->misreading.swaps_ends ? spot_at(plan_->map, swapped(point_of(plan_->map, spot))) : spot;
}

Cost View::h_anywhere(Spot spot) const {
  const Heuristic& heuristic = plan_->heuristic;
  // Swapping both ends of a line leaves its length alone.
  spot = end_at(spot);
  if (spot < plan_->map.size()) return heuristic(spot);
  if (heuristic.estimate() == Estimate::zero) return 0;
  const double extra = diagonal_factor(heuristic.estimate(), plan_->options.rules) - 1;
  double least = INFINITY;
  for (const Node goal : plan_->options.goals) {
    const Point offset = point_of(plan_->map, spot) - point_of(plan_->map, goal);
    const double dx = std::abs(offset.x);
    const double dy = std::abs(offset.y);
    least = std::min(least, heuristic.estimate() == Estimate::euclidean
                                ? std::sqrt((dx * dx) + (dy * dy))
                                : std::max(dx, dy) + (extra * std::min(dx, dy)));
  }
  return plan_->map.unit().round_estimate(least * heuristic.scale());
}

Node View::cell_read(Point point) const {
  const Grid& grid = *plan_->map.grid();
  point = wrapped(grid, program_->misreading.swaps_cells ? swapped(point) : point);
  return is_on(grid, point) ? grid.node(point) : no_node;
}

Node View::open_cell(Point point) {
  const Grid& grid = *plan_->map.grid();
  const Point bounded = program_->misreading.swaps_bounds ? swapped(point) : point;
  if (bounded.x >= grid.width() || bounded.y >= grid.height()) return no_node;
  if (program_->misreading.wrap == Wrap::none && std::min(point.x, point.y) < 0) return no_node;
  const Node cell = cell_read(point);
  has_overrun_ |= cell == no_node;
  return cell == no_node || grid.is_wall(cell) ? no_node : cell;
}

void View::add_misread_moves(Spot from) {
  const Grid& grid = *plan_->map.grid();
  const Rules& rules = plan_->options.rules;
  const Point point = point_of(plan_->map, from);
  std::array<Node, all_directions> cells{};
  unsigned open = 0;
  for (Direction direction = 0; direction < rules.direction_count(); ++direction) {
    cells[direction] = open_cell(point + steps[direction]);
    open |= (cells[direction] == no_node ? 0U : 1U) << direction;
  }
  const DirectionSet legal = rules.legal(static_cast<DirectionSet>(open));
  for (const Direction direction : std::span(rules.order).first(rules.direction_count())) {
    if (!contains(legal, direction)) continue;
    const Cost cost = grid.cost(cells[direction]);
    moves_.push_back({.to = program_->misreading.wrap == Wrap::far_side
                                ? cells[direction]
                                : spot_at(plan_->map, point + steps[direction]),
                      .cost = is_diagonal(direction) ? Factor(rules.diagonal_cost).times_up(cost) : cost,
                      .via = from});
  }
}

std::span<const Move> View::moves(Spot from) {
  moves_.clear();
  if (misreads_)
    add_misread_moves(from);
  else
    space_->for_each_move(from, no_node, [&](const Move& move) { moves_.push_back(move); });
  if (!program_->ignores_costs) return moves_;

  const Cost one = plan_->map.unit().one();
  for (Move& move : moves_) {
    const bool is_diagonal_move = plan_->map.world().cost_along(std::array{from, move.to}).diagonal > 0;
    move.cost = is_diagonal_move ? Factor(plan_->options.rules.diagonal_cost).times_up(one) : one;
  }
  return moves_;
}

} // namespace wayfront
