#include "game/regions.hpp"

#include <algorithm>
#include <cmath>

namespace wayfront::game {

void Regions::join(Point cell, unsigned directions) {
  const Node node = cells_->node(cell);
  const auto x = static_cast<std::int16_t>(cell.x);
  const auto y = static_cast<std::int16_t>(cell.y);
  Region joined{.merged_into = count(), .left = x, .top = y, .right = x, .bottom = y};
  // Any other diagonal move can be made in two straight ones.
  const unsigned linking = cells_->rules().corners == Corners::always ? 0xFFU : 0x0FU;
  for_each_direction(cells_->legal(node) & linking & directions, [&](Direction direction) {
    const std::uint32_t label = of(node + cells_->offset(direction));
    Region& other = regions_[label];
    joined = {.merged_into = joined.merged_into == count() ? label : joined.merged_into,
              .left = std::min(joined.left, other.left),
              .top = std::min(joined.top, other.top),
              .right = std::max(joined.right, other.right),
              .bottom = std::max(joined.bottom, other.bottom)};
    other.merged_into = joined.merged_into;
  });
  labels_[node] = joined.merged_into;
  if (joined.merged_into == count())
    regions_.push_back(joined);
  else
    regions_[joined.merged_into] = joined;
}

void Regions::survey() {
  constexpr unsigned north_and_west = 0b1001'1001;
  regions_.clear();
  for (int y = 0; y < cells_->height(); ++y)
    for (int x = 0; x < cells_->width(); ++x)
      if (!cells_->is_wall(cells_->node({x, y}))) join({x, y}, north_and_west);
}

void Regions::note_opened(Point cell) {
  // Opening a lone cell again and again would add regions without end.
  if (count() > cells_->size()) regions_.clear();
  if (is_surveyed()) join(cell, 0xFFU);
}

std::vector<Point> Regions::closest(Point start, Point goal) {
  const std::uint32_t label = of(cells_->node(start));
  const Region box = regions_[label];
  const auto squared = [goal](Point cell) {
    const Point offset = cell - goal;
    return (offset.x * offset.x) + (offset.y * offset.y);
  };
  int least = squared(start);
  std::vector<Point> found;
  // Squares of growing size round the goal, as far as they lie in the box.
  const auto look_along = [&](Point first, Point last) {
    for (int y = std::max<int>(first.y, box.top); y <= std::min<int>(last.y, box.bottom); ++y) {
      for (int x = std::max<int>(first.x, box.left); x <= std::min<int>(last.x, box.right); ++x) {
        const Node node = cells_->node({x, y});
        if (squared({x, y}) > least || cells_->is_wall(node) || of(node) != label) continue;
        if (squared({x, y}) < least) found.clear();
        least = squared({x, y});
        found.push_back({x, y});
      }
    }
  };
  look_along(goal, goal);
  for (int out = 1; out * out <= least; ++out) {
    for (const int side : {-out, out}) {
      look_along(goal + Point{-out, side}, goal + Point{out, side});
      look_along(goal + Point{side, 1 - out}, goal + Point{side, out - 1});
    }
  }
  return found;
}

} // namespace wayfront::game
