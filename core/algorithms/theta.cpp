// Theta*: A* in which a cell takes its parent's parent as its own, whenever it can see it.
#include "errors/searches.hpp"
#include "plan/algorithm.hpp"
#include "search/best_first.hpp"
#include "spaces/grid_space.hpp"

#include <cmath>

namespace wayfront {
namespace {

class ThetaSpace final : public Space {
public:
  explicit ThetaSpace(const Setup& setup)
      : grid_(setup.plan.map.grid()), neighbours_(setup.plan), corners_(setup.plan.options.rules.corners),
        listener_(&listener_or_silence(setup.listener)) {}

  void for_each_move(Node from, Node parent, MoveVisitor visit) override {
    neighbours_.for_each_move(from, parent, [&](Move move) {
      if (parent != no_node && move.to != parent) {
        const bool is_seen = sees(parent, move.to);
        listener_->looked(is_seen ? EventKind::sight : EventKind::no_sight, parent, move.to);
        if (is_seen)
          move = {.to = move.to, .cost = length(parent, move.to) - length(parent, from), .via = parent};
      }
      visit(move);
    });
  }

  /// Leaves only the points where the path turns.
  [[nodiscard]] std::vector<Node> finish_path(std::vector<Node> chain) const override {
    std::vector<Node> path;
    for (const Node node : chain) {
      if (path.size() >= 2) {
        const Point before = grid_->point(path.back()) - grid_->point(path[path.size() - 2]);
        const Point after = grid_->point(node) - grid_->point(path.back());
        if (before.x * after.y == before.y * after.x) path.pop_back();
      }
      path.push_back(node);
    }
    return path;
  }

private:
  [[nodiscard]] Cost length(Node from, Node to) const {
    const auto [dx, dy] = grid_->point(to) - grid_->point(from);
    return static_cast<Cost>(
        std::ceil(std::sqrt((dx * dx) + (dy * dy)) * static_cast<double>(grid_->unit().one())));
  }

  /// Walks every cell that the line between two centres enters, in whole numbers.
  /// Where it passes exactly through a corner, the corner rule decides.
  [[nodiscard]] bool sees(Node from, Node to) const {
    const Point offset = grid_->point(to) - grid_->point(from);
    const Point step = step_along(offset);
    const Node across = grid_->node({.x = step.x, .y = 0});
    const Node down = grid_->node({.x = 0, .y = step.y});
    const int dx = std::abs(offset.x);
    const int dy = std::abs(offset.y);
    // Above 0, the line leaves the cell by its side; below 0, by its top or bottom.
    int lean = dx - dy;
    for (Node cell = from; cell != to;) {
      if (lean == 0) {
        const int walls =
            static_cast<int>(grid_->is_wall(cell + across)) + static_cast<int>(grid_->is_wall(cell + down));
        if (walls > (corners_ == Corners::one_wall ? 1 : 0)) return false;
        cell += across + down;
        lean = 2 * (dx - dy);
      } else if (lean > 0) {
        cell += across;
        lean -= 2 * dy;
      } else {
        cell += down;
        lean += 2 * dx;
      }
      if (grid_->is_wall(cell)) return false;
    }
    return true;
  }

  const Grid* grid_;
  GridSpace neighbours_;
  Corners corners_;
  Listener* listener_;
};

Result<void> check(const Map& map, const Options& options) {
  const Grid* grid = map.grid();
  if (!grid->is_uniform() || grid->terrain_costs().front() != grid->unit().one())
    return fail(errors::theta_on_terrain);
  if (options.rules.diagonal_cost != std::numbers::sqrt2) return fail(errors::theta_diagonal_cost);
  if (options.rules.corners == Corners::always) return fail(errors::theta_corners);
  return {};
}

} // namespace

extern const Implementation theta_implementation{
    .check = check,
    .start = [](const Setup& setup) { return start_best_first(setup, std::make_unique<ThetaSpace>(setup)); },
};

} // namespace wayfront
