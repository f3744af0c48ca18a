// Which cells cannot reach one another, so that a hopeless search is not tried twice.
#pragma once

#include "game/cells.hpp"

#include <memory>
#include <vector>

namespace wayfront::game {

/// Cells of different regions are never connected. Cells of one region are, if no wall has come since
/// `survey`: a new wall costs nothing here, and the first search that fails calls for another survey.
class Regions {
public:
  explicit Regions(const Cells& cells)
      : cells_(&cells), labels_(std::make_unique_for_overwrite<std::uint32_t[]>(cells.size())) {}

  /// One pass over the grid.
  void survey();
  /// After a wall was taken away.
  void note_opened(Point cell);

  /// Both cells must be open.
  [[nodiscard]] bool may_connect(Node a, Node b) { return regions_.empty() || of(a) == of(b); }

  // These need a survey, and open cells.
  [[nodiscard]] bool is_surveyed() const { return !regions_.empty(); }
  /// Below `count()`.
  [[nodiscard]] std::uint32_t of(Node node) { return root(labels_[node]); }
  [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(regions_.size()); }
  /// All the cells of `start`'s region that are closest to `goal` in a straight line.
  [[nodiscard]] std::vector<Point> closest(Point start, Point goal);

private:
  struct Region {
    /// Itself, unless it was merged into another.
    std::uint32_t merged_into;
    /// A box round its cells.
    std::int16_t left, top, right, bottom;
  };

  std::uint32_t root(std::uint32_t label) {
    while (regions_[label].merged_into != label)
      label = regions_[label].merged_into = regions_[regions_[label].merged_into].merged_into;
    return label;
  }
  /// Labels an open cell, and merges the regions of its neighbours in these directions.
  void join(Point cell, unsigned directions);

  const Cells* cells_;
  std::unique_ptr<std::uint32_t[]> labels_;
  std::vector<Region> regions_;
};

} // namespace wayfront::game
