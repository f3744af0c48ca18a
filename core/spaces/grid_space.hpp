// A grid as a search space, for the loop to inline. Nearly all of the time in `solve` is spent here.
#pragma once

#include "frontier/node_table.hpp"
#include "spaces/space.hpp"

#include <bit>

namespace wayfront {

class GridSpace {
public:
  explicit GridSpace(const Plan& plan) : moves_(*plan.map.grid(), plan.options.rules) {}

  [[gnu::always_inline]] void for_each_move(Node from, Node /*parent*/, const auto& visit) const {
    follow(moves_.legal(from), from, false, visit);
  }

  /// The corner rules are symmetric, so only the cost differs: it is that of the cell being left.
  void for_each_move_backward(Node from, const auto& visit) const {
    follow(moves_.legal(from), from, true, visit);
  }

  static Node node_of(Node state) { return state; }
  static Node state_at(Node start) { return start; }
  static std::vector<Node> finish_path(std::vector<Node> chain) { return chain; }

protected:
  [[nodiscard]] const GridMoves& moves() const { return moves_; }

  [[gnu::always_inline]] void follow(unsigned directions, Node from, bool backward, const auto& visit) const {
    for (unsigned turns = moves_.in_order(directions); turns != 0; turns &= turns - 1) {
      const GridMoves::Turn& turn = moves_.turn(static_cast<unsigned>(std::countr_zero(turns)));
      const Node to = from + turn.offset;
      visit(Move{.to = to, .cost = moves_.cost_into(backward ? from : to, turn), .via = from});
    }
  }

private:
  GridMoves moves_;
};

/// Leaves out most moves that make no cheaper route. For a search that nobody hears, and in which only a
/// cheaper route can change anything. It asks about all eight cells at once with no branch, which is quicker
/// than a branch that is often mispredicted.
class SiftedGridSpace : public GridSpace {
public:
  SiftedGridSpace(const Plan& plan, const NodeTable& nodes) : GridSpace(plan), nodes_(&nodes) {}

  [[gnu::always_inline]] void for_each_move(Node from, Node /*parent*/, const auto& visit) const {
    unsigned directions = moves().legal(from);
    if (moves().has_cells_all_round(from))
      directions &= moves().sift(from, nodes_->cheaper_from(nodes_->g(from)));
    follow(directions, from, false, visit);
  }

private:
  const NodeTable* nodes_;
};

} // namespace wayfront
