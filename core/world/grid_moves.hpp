// The rules of movement on a grid, worked out into tables for the search loop.
#pragma once

#include "table/lists.hpp"
#include "world/grid.hpp"

#include <numbers>

namespace wayfront {

struct Rules {
  bool diagonals = default_rules::diagonals;
  Corners corners = default_rules::corners;
  double diagonal_cost = default_rules::diagonal_cost;
  /// The order in which directions are tried. The first `direction_count()` of them count.
  std::array<Direction, all_directions> order{0, 1, 2, 3, 4, 5, 6, 7};

  [[nodiscard]] Direction direction_count() const { return diagonals ? all_directions : straight_directions; }

  /// The legal moves of a cell whose open neighbours are `open`.
  [[nodiscard]] DirectionSet legal(DirectionSet open) const {
    const unsigned straight = open & 0x0FU;
    if (!diagonals) return static_cast<DirectionSet>(straight);
    if (corners == Corners::always) return open;
    // Diagonal i lies between the straight directions i and i + 1.
    const unsigned next = (straight >> 1U) | ((straight & 1U) << 3U);
    const unsigned passable = corners == Corners::never ? straight & next : straight | next;
    return static_cast<DirectionSet>(straight | (open & (passable << 4U)));
  }
};

class GridMoves {
public:
  /// One of the directions, in the order of trying.
  struct Turn {
    /// Added to a node, with wrap-around, to reach the neighbour.
    Node offset = 0;
    Direction direction = 0;
    /// Into the cheapest terrain.
    Cost cost = 0;
  };

  GridMoves(const Grid& grid, const Rules& rules);

  [[nodiscard]] DirectionSet legal(Node node) const {
    const DirectionSet open = open_around_[node];
    return open & allowed_[open % half_sets];
  }
  /// Bit i is set if turn i is among the directions.
  [[nodiscard]] unsigned in_order(unsigned directions) const {
    return as_turns_[0][directions % half_sets] | as_turns_[1][directions / half_sets];
  }
  [[nodiscard]] const Turn& turn(unsigned index) const { return turns_[index]; }

  [[nodiscard, gnu::always_inline]] Cost cost_into(Node node, const Turn& turn) const {
    if (terrain_costs_.empty()) [[likely]]
      return turn.cost;
    if (cell_costs_ != nullptr) [[unlikely]]
      return is_diagonal(turn.direction) ? diagonal_.times_up(cell_costs_[node]) : cell_costs_[node];
    return terrain_costs_[grid_->terrain(node)][is_diagonal(turn.direction) ? 1 : 0];
  }

  /// Whether all eight offsets lead to a cell, if perhaps on the far side of the grid.
  [[nodiscard]] bool has_cells_all_round(Node node) const { return node - width_ - 1 < inner_cells_; }

  /// The directions, legal or not, for which `test` gives 1 at the cost of the cheapest terrain. It gets
  /// the neighbour as a cell in the column to the west and the steps east from there. Needs cells all round.
  [[nodiscard, gnu::always_inline]] unsigned sift(Node from, const auto& test) const {
    const auto [straight, diagonal] = cheapest_;
    std::uint64_t passed = 0;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < all_directions; ++direction) {
      const Node west = from - 1 + (static_cast<Node>(steps[direction].y) * width_);
      passed |= test(west, steps[direction].x + 1, is_diagonal(direction) ? diagonal : straight) << direction;
    }
    return static_cast<unsigned>(passed);
  }

private:
  /// Each search fills the tables anew, so they are by sets of four directions and not of eight.
  static constexpr unsigned half_sets = 16;

  const Grid* grid_;
  const DirectionSet* open_around_;
  Node width_;
  Node inner_cells_;
  std::array<Turn, all_directions> turns_{};
  /// By the open straight neighbours: the moves that the rules allow.
  std::array<DirectionSet, half_sets> allowed_{};
  /// For the straight directions, then for the diagonal ones.
  std::array<std::array<std::uint8_t, half_sets>, 2> as_turns_{};
  /// Straight, then diagonal.
  std::array<Cost, 2> cheapest_{};
  /// The same for each terrain. Empty if all cost the same, which saves a look at the cell.
  std::vector<std::array<Cost, 2>> terrain_costs_;
  /// Null unless each cell has a cost of its own.
  const Cost* cell_costs_ = nullptr;
  Factor diagonal_;
};

} // namespace wayfront
