// A rectangle of walls and terrain. It never changes once it is made, but it builds its jump tables on
// first use, so one grid must not be searched from two threads at once.
#pragma once

#include "world/cost.hpp"
#include "world/direction.hpp"

#include <memory>
#include <span>
#include <vector>

namespace wayfront {

class JumpTable;

struct Terrain {
  char letter;
  double cost;
};

/// Between the cells of a grid and their numbers.
class Numbering {
public:
  Numbering() = default;
  explicit Numbering(std::uint32_t width)
      : reciprocal_(((std::uint64_t{1} << reciprocal_bits) / width) + 1), width_(width) {}

  [[nodiscard]] Node node(Point point) const {
    return (static_cast<Node>(point.y) * width_) + static_cast<Node>(point.x);
  }
  [[nodiscard]] Point point(Node node) const {
    const auto y = static_cast<Node>((node * reciprocal_) >> reciprocal_bits);
    return {.x = static_cast<int>(node - (y * width_)), .y = static_cast<int>(y)};
  }

private:
  /// Multiplying by a reciprocal is quicker than dividing, and exact while node * width is below 2^37.
  static constexpr unsigned reciprocal_bits = 37;

  std::uint64_t reciprocal_ = 0;
  std::uint32_t width_ = 0;
};

class Grid {
public:
  /// `letters` are the rows, joined: '.' is open, '#' a wall, '1' to '9' terrain of that cost.
  /// `terrains` gives the cost of any other letter.
  static Result<Grid> make(std::string_view letters, std::uint32_t width,
                           std::span<const Terrain> terrains = {});
  /// `costs` are those of entering each cell, row by row: any number above 0, and infinity for a wall.
  static Result<Grid> from_costs(std::span<const double> costs, std::uint32_t width);

  [[nodiscard]] int width() const { return static_cast<int>(width_); }
  [[nodiscard]] int height() const { return static_cast<int>(size() / width_); }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(kinds_.size()); }
  [[nodiscard]] Unit unit() const { return unit_; }
  /// No path that visits each cell at most once costs more.
  [[nodiscard]] Cost cost_bound() const { return cost_bound_; }

  [[nodiscard]] Numbering numbering() const { return numbering_; }
  [[nodiscard]] Node node(Point point) const { return numbering_.node(point); }
  [[nodiscard]] Point point(Node node) const { return numbering_.point(node); }
  [[nodiscard]] bool is_wall(Node node) const { return kinds_[node] == wall; }

  /// The directions in which the next cell is on the grid and no wall.
  [[nodiscard]] DirectionSet open_around(Node node) const { return open_around_[node]; }
  [[nodiscard]] std::span<const DirectionSet> open_around() const { return open_around_; }

  /// The cost of entering an open cell.
  [[nodiscard]] Cost cost(Node node) const {
    return cell_costs_.empty() ? costs_[kinds_[node]] : cell_costs_[node];
  }
  /// Each cell's own cost. Empty unless the grid was made `from_costs` and they differ.
  [[nodiscard]] std::span<const Cost> cell_costs() const { return cell_costs_; }

  /// An open cell's index in `terrain_costs`, where there are no `cell_costs`.
  [[nodiscard]] std::uint8_t terrain(Node node) const { return kinds_[node]; }
  /// The cost of entering each terrain that occurs, cheapest first. Never empty. With `cell_costs`, only the
  /// cheapest and the dearest.
  [[nodiscard]] std::span<const Cost> terrain_costs() const { return costs_; }
  [[nodiscard]] bool is_uniform() const { return costs_.front() == costs_.back(); }

  [[nodiscard]] const JumpTable& jump_table(bool cuts_corners) const;

private:
  static constexpr std::uint8_t wall = 255;

  Grid(std::uint32_t width, Unit unit) : width_(width), numbering_(width), unit_(unit) {}
  void find_open_neighbours();

  std::uint32_t width_ = 0;
  Numbering numbering_;
  Unit unit_;
  Cost cost_bound_ = 0;
  std::vector<Cost> costs_;
  std::vector<Cost> cell_costs_;
  std::vector<std::uint8_t> kinds_;
  std::vector<DirectionSet> open_around_;
  mutable std::array<std::shared_ptr<const JumpTable>, 2> jump_tables_;
};

} // namespace wayfront
