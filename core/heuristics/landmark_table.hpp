// The true costs between every node and a few far-apart ones, for one map and its rules of movement.
#pragma once

#include "lab/check/steps.hpp"
#include "plan/plan.hpp"

namespace wayfront {

/// A node's row has its cost to each landmark, and then, unless the way back costs the same, minus its cost
/// from each. So along any move, no entry falls by more than the move costs.
class LandmarkTable {
public:
  /// The one that the plan's world has kept, or else a new one, which is not yet prepared.
  static Result<std::shared_ptr<LandmarkTable>> of(const Plan& plan);

  explicit LandmarkTable(const Plan& plan);

  /// Does about `budget` nodes' worth. The share that is done, which is 1 only at the end, as all below
  /// require.
  double prepare(std::uint64_t budget);

  /// Fewer than were asked for only if the map has fewer open nodes.
  [[nodiscard]] std::span<const Node> landmarks() const { return landmarks_; }
  [[nodiscard]] bool is_symmetric() const { return is_symmetric_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard, gnu::always_inline]] const Cost* row(Node node) const {
    return costs_.get() + (node * columns_);
  }
  /// What a column has, but for its sign, where there is no path. It is above the column's true costs.
  [[nodiscard]] Cost no_path(std::size_t column) const { return no_path_[column]; }
  /// No entry is larger, whatever its sign.
  [[nodiscard]] Cost bound() const { return bound_; }

private:
  /// Nodes that are joined, if moves are taken either way round: a stretch of `by_part_`.
  struct Part {
    Node first;
    Node size;
    Node landmarks;
  };

  Steps build();
  Steps find_parts();
  Steps measure(std::size_t column, Node landmark, bool is_from);
  Node farthest();

  /// Its map does not own the world, which owns this table.
  Plan plan_;
  bool is_symmetric_;
  std::vector<Node> landmarks_;
  std::size_t columns_ = 0;
  std::unique_ptr<Cost[]> costs_; // NOLINT(*-avoid-c-arrays): a vector would clear it all in one task
  std::vector<Cost> no_path_;
  Cost bound_ = 0;

  // Only while it is prepared.
  std::vector<Node> by_part_;
  std::vector<Part> parts_;
  /// Each node's least cost to or from a landmark so far: 0 with no path yet, and -1 at a landmark.
  std::vector<Cost> nearest_;
  double work_done_ = 0;
  Steps steps_ = build();
};

} // namespace wayfront
