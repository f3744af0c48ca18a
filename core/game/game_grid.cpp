#include "game/game_grid.hpp"

#include <algorithm>
#include <utility>

namespace wayfront::game {

GameGrid::GameGrid(int width, int height, const Rules& rules, std::span<const double> costs)
    : cells_(width, height, rules, costs),
      jumps_(width, height, JumpTable::forced_neighbours(cells_.cuts_corners()),
             [this](Point cell) { return get(cell) != infinity; }),
      regions_(cells_), explorer_(cells_.size()) {}

void GameGrid::set(Point cell, double cost) {
  const double former = get(cell);
  if (cost == former) return;
  const bool toggles = former == infinity || cost == infinity;
  if (toggles && corners_ && ++toggles_ > 64 + (cells_.size() / 64)) {
    corners_.reset();
    is_to_prepare_ = true;
  }
  if (toggles && corners_) corners_->before_toggle(cell);
  cells_.set(cell, cost);
  if (toggles) jumps_.toggle(cell);
  if (toggles && corners_) corners_->after_toggle(cell);
  if (former == infinity) regions_.note_opened(cell);
  if (cost < former && landmarks_) {
    // An opened cell may also let two of its neighbours link diagonally.
    const Node node = cells_.node(cell);
    landmarks_->note(node);
    for_each_direction(cells_.open_around(node),
                       [&](Direction way) { landmarks_->note(node + cells_.offset(way)); });
  }
}

void GameGrid::prepare() {
  // The rest of the 80 is for the regions and the queue.
  constexpr std::size_t bytes_for_a_cell = 70;
  corners_.reset();
  landmarks_.reset();
  is_to_prepare_ = false;
  toggles_ = 0;
  regions_.survey();
  if (cells_.is_uniform()) {
    auto corners = CornerGraph::make(cells_, regions_, explorer_, bytes_for_a_cell * cells_.size());
    if (corners) corners_ = std::move(*corners);
    if (corners || corners.error() == CornerGraph::Unfit::too_dense) return;
  }
  landmarks_ = landmarks_of_cells(cells_, regions_, explorer_);
}

bool GameGrid::search(Ends ends) {
  const bool is_uniform = cells_.is_uniform();
  if (is_uniform && go_directly(cells_, jumps_, ends, waypoints_)) return true;
  if (is_to_prepare_) prepare();
  if (is_uniform && corners_ && corners_->mend()) return corners_->search(ends, explorer_, waypoints_);
  if (landmarks_ && mend_landmarks_of_cells(cells_, *landmarks_))
    return search_cells(cells_, &*landmarks_, ends, explorer_, waypoints_);
  if (is_uniform) return search_jumps(cells_, jumps_, ends, explorer_, waypoints_);
  return search_cells(cells_, nullptr, ends, explorer_, waypoints_);
}

bool GameGrid::find(Ends ends) {
  waypoints_.clear();
  if (!regions_.may_connect(cells_.node(ends.start), cells_.node(ends.goal))) return false;
  if (search(ends)) return true;
  regions_.survey();
  return false;
}

Route GameGrid::route(Ends ends, bool or_nearest) {
  toggles_ = 0;
  if (get(ends.start) == infinity) return {};
  if (get(ends.goal) != infinity && find(ends)) return walk(Outcome::found);
  return or_nearest ? route_to_nearest(ends) : Route{};
}

Route GameGrid::route_to_nearest(Ends ends) {
  if (!regions_.is_surveyed()) regions_.survey();
  const auto open_ground = [&](Point cell) {
    const Stretch stretch = cells_.across(cell - ends.start);
    return cells_.cheapest() * (stretch.straights + (stretch.diagonals * cells_.rules().diagonal_cost));
  };
  Waypoints best;
  double least = infinity;
  // A second round is needed only if a new wall had cut off all these cells. The regions are exact by then.
  while (best.empty()) {
    std::vector<Point> cells = regions_.closest(ends.start, ends.goal);
    std::swap(cells.front(), *std::ranges::min_element(cells, {}, open_ground));
    for (const Point cell : cells) {
      if ((!best.empty() && open_ground(cell) >= least) || !find({.start = ends.start, .goal = cell}))
        continue;
      const double cost = walk(Outcome::nearest).cost;
      if (!best.empty() && cost >= least) continue;
      least = cost;
      best = waypoints_;
    }
  }
  waypoints_ = best;
  return walk(Outcome::nearest);
}

Route GameGrid::walk(Outcome outcome) {
  std::uint32_t straights = 0;
  std::uint32_t diagonals = 0;
  for (std::size_t leg = 1; leg < waypoints_.size(); ++leg) {
    const Stretch stretch = cells_.across(waypoints_[leg] - waypoints_[leg - 1]);
    straights += stretch.straights;
    diagonals += stretch.diagonals;
  }
  const std::size_t length = straights + diagonals + 1;
  if (path_.size() < length) path_.resize(length);

  Point* out = path_.data();
  Point here = *out = waypoints_.back();
  const auto go = [&](Point step, int count) {
    for (; count > 0; --count) *++out = here = here + step;
  };
  const bool has_diagonals = cells_.rules().diagonals;
  for (std::size_t leg = waypoints_.size() - 1; leg-- > 0;) {
    const Point offset = waypoints_[leg] - here;
    go(step_along({has_diagonals ? offset.x : 0, offset.y}),
       has_diagonals ? cells_.across(offset).diagonals : std::abs(offset.y));
    const Point rest = waypoints_[leg] - here;
    go(step_along(rest), std::abs(rest.x + rest.y));
  }

  const double diagonal_cost = cells_.rules().diagonal_cost;
  Route route{.outcome = outcome, .cost = 0, .path = {path_.data(), length}};
  if (cells_.is_uniform()) {
    route.cost = cells_.cheapest() * (straights + (diagonals * diagonal_cost));
  } else {
    for (std::size_t at = 1; at < length; ++at) {
      const Point step = path_[at] - path_[at - 1];
      route.cost += get(path_[at]) * (step.x != 0 && step.y != 0 ? diagonal_cost : 1);
    }
  }
  return route;
}

} // namespace wayfront::game
