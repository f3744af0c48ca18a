// The cells of a grid that changes, and the moves between them.
#pragma once

#include "world/grid_moves.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <limits>
#include <span>
#include <vector>

namespace wayfront::game {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// So many straight steps and so many diagonal ones.
struct Stretch {
  std::uint16_t straights = 0;
  std::uint16_t diagonals = 0;
};

/// Costs are doubles, because no one unit suits every cost that a later edit may bring. A search adds up
/// weights: costs times the weight of a step. Those of a straight and a diagonal step are whole numbers of
/// `grain`, so with whole costs every sum is exact and ties are real ties.
class Cells {
public:
  /// Small enough that no sum of weights overflows.
  static constexpr double grain = 0x1p-60;

  /// `costs` go row by row. Each is above 0, and a wall's is infinity.
  Cells(int width, int height, const Rules& rules, std::span<const double> costs);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] bool cuts_corners() const { return rules_.diagonals && rules_.corners != Corners::never; }

  /// Nodes include a border of walls, so every cell has eight neighbours.
  [[nodiscard]] Node size() const { return static_cast<Node>(costs_.size()); }
  [[nodiscard]] Node node(Point cell) const { return numbering_.node(cell + Point{1, 1}); }
  [[nodiscard]] Point point(Node node) const { return numbering_.point(node) - Point{1, 1}; }
  /// Added to a node, with wrap-around, to reach the neighbour.
  [[nodiscard]] Node offset(Direction direction) const { return offsets_[direction]; }

  [[nodiscard]] double cost(Node node) const { return costs_[node]; }
  [[nodiscard]] bool is_wall(Node node) const { return costs_[node] == infinity; }
  [[nodiscard]] DirectionSet open_around(Node node) const { return open_around_[node]; }
  [[nodiscard]] DirectionSet legal(Node node) const { return legal_[open_around_[node]]; }

  [[nodiscard]] double cheapest() const { return cheapest_.cost; }
  [[nodiscard]] bool is_uniform() const { return cheapest_.count == open_count_; }

  [[nodiscard]] double step_weight(Direction direction) const { return step_weights_[direction]; }
  /// Where every cell costs 1.
  [[nodiscard]] double weight(Stretch stretch) const {
    return (stretch.straights * step_weights_.front()) + (stretch.diagonals * step_weights_.back());
  }
  /// The steps of a shortest way over open ground.
  [[nodiscard]] Stretch across(Point offset) const {
    const int dx = std::abs(offset.x);
    const int dy = std::abs(offset.y);
    const int diagonals = rules_.diagonals ? std::min(dx, dy) : 0;
    return {.straights = static_cast<std::uint16_t>(dx + dy - (2 * diagonals)),
            .diagonals = static_cast<std::uint16_t>(diagonals)};
  }

  void set(Point cell, double cost);

private:
  struct Cheapest {
    double cost = infinity;
    /// How many open cells cost that.
    std::uint32_t count = 0;

    void add(Cheapest other);
  };

  [[nodiscard]] Cheapest cheapest_in_row(int y) const;
  [[nodiscard]] Cheapest cheapest_of_rows() const;
  void toggle_for_neighbours(Node node);

  int width_;
  int height_;
  Rules rules_;
  Numbering numbering_;
  std::array<Node, all_directions> offsets_{};
  std::array<double, all_directions> step_weights_{};
  /// By the open neighbours.
  std::array<DirectionSet, 256> legal_{};
  std::vector<double> costs_;
  std::vector<DirectionSet> open_around_;
  std::uint32_t open_count_ = 0;
  Cheapest cheapest_;
  /// So that losing the last of the cheapest cells takes a look at one row and not at the grid.
  std::vector<Cheapest> rows_;
};

[[gnu::always_inline]] inline void for_each_direction(unsigned directions, const auto& visit) {
  for (; directions != 0; directions &= directions - 1)
    visit(static_cast<Direction>(std::countr_zero(directions)));
}

} // namespace wayfront::game
