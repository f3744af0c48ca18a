// The map as a program sees it.
#pragma once

#include "lab/check/program.hpp"
#include "spaces/space.hpp"

namespace wayfront {

/// A node, or from the map's size up a cell near a grid but off it. `no_node` is anywhere else.
using Spot = Node;

/// On a map that is no grid, x is the node.
Spot spot_at(const Map& map, Point point);
Point point_of(const Map& map, Spot spot);

class View {
public:
  explicit View(const Program& program);

  [[nodiscard]] Spot start() const { return end_at(plan_->options.start); }
  /// Where the program believes one of the plan's ends to be. Doing it twice undoes it.
  [[nodiscard]] Spot end_at(Spot spot) const;
  [[nodiscard]] bool is_goal(Spot spot) const { return plan_->is_goal(misreads_ ? end_at(spot) : spot); }
  [[nodiscard]] Cost h(Spot spot) const { return misreads_ ? h_anywhere(spot) : plan_->heuristic(spot); }
  /// Where the program keeps its notes on a spot.
  [[nodiscard]] Spot slot(Spot spot) const {
    return program_->misreading.wrap == Wrap::negative_shared ? cell_read(point_of(plan_->map, spot)) : spot;
  }

  /// In the order of trying. They are good until the next call.
  std::span<const Move> moves(Spot from);
  /// It has read outside the grid's rows. That counts as a wall here, but stops most real programs.
  [[nodiscard]] bool has_overrun() const { return has_overrun_; }

private:
  [[nodiscard]] Cost h_anywhere(Spot spot) const;
  [[nodiscard]] Node cell_read(Point point) const;
  Node open_cell(Point point);
  void add_misread_moves(Spot from);

  const Program* program_;
  const Plan* plan_;
  bool misreads_;
  bool has_overrun_ = false;
  std::unique_ptr<Space> space_;
  std::vector<Move> moves_;
};

} // namespace wayfront
