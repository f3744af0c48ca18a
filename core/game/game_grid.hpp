// A grid for games: it changes in place, and finds each cheapest route by the fastest method that suits it.
#pragma once

#include "game/corner_graph.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace wayfront::game {

enum class Outcome : std::int32_t { found, nearest, no_path };

struct Route {
  Outcome outcome = Outcome::no_path;
  double cost = 0;
  /// Every cell, with both ends. It lasts until the next route.
  std::span<const Point> path;
};

/// The caller checks its input: cells lie on the grid, and costs are above 0, with infinity for a wall.
class GameGrid {
public:
  /// `costs` go row by row. Neither side may be above `limits::grid_side`.
  GameGrid(int width, int height, const Rules& rules, std::span<const double> costs);
  GameGrid(const GameGrid&) = delete;
  GameGrid& operator=(const GameGrid&) = delete;
  ~GameGrid() = default;

  [[nodiscard]] double get(Point cell) const { return cells_.cost(cells_.node(cell)); }
  void set(Point cell, double cost);

  /// With `or_nearest`, a goal out of reach gives way to the reachable cell that is closest to it in a
  /// straight line. Of several, that is the cheapest to reach.
  Route route(Ends ends, bool or_nearest);

  /// Each cell's cost of walking to the goal and the index of its next cell, or infinity and -1.
  void field(Point goal, std::span<double> costs, std::span<std::int32_t> next) {
    fill_field(cells_, goal, explorer_, costs, next);
  }

  /// Makes routes quicker, for at most 80 bytes a cell.
  void prepare();

private:
  /// Both ends must be open. If it fails, the regions are exact afterwards or already tell the ends apart.
  bool find(Ends ends);
  bool search(Ends ends);
  Route route_to_nearest(Ends ends);
  /// Fills in the cells between the waypoints.
  Route walk(Outcome outcome);

  Cells cells_;
  JumpTable jumps_;
  Regions regions_;
  Explorer explorer_;
  /// `prepare` makes at most one of these two.
  std::unique_ptr<CornerGraph> corners_;
  std::optional<Landmarks> landmarks_;
  /// Walls that came or went since the last route.
  std::uint32_t toggles_ = 0;
  /// So much changed at once that the next route prepares afresh.
  bool is_to_prepare_ = false;
  Waypoints waypoints_;
  std::vector<Point> path_;
};

} // namespace wayfront::game
