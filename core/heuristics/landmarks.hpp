// h from the triangle inequality: a node is at least as far from the goal as it is farther from a landmark.
#pragma once

#include "heuristics/landmark_table.hpp"

namespace wayfront {

class Landmarks final : public Estimator {
public:
  /// The landmark's sum at one node. A cost is nothing where there is no path.
  struct Bound {
    std::size_t landmark = 0;
    /// The costs are those from the landmark, and not to it.
    bool is_from = false;
    std::optional<Cost> here;
    std::optional<Cost> at_end;
    Cost value = 0;
  };

  /// h is never below `floor`. Backward, it estimates the cost from the start.
  static Result<Heuristic> make(const Plan& plan, bool backward, Heuristic floor);

  Landmarks(std::shared_ptr<LandmarkTable> table, std::span<const Node> ends, bool backward, Heuristic floor)
      : table_(std::move(table)), ends_(ends.begin(), ends.end()), backward_(backward),
        floor_(std::move(floor)) {}

  Result<double> prepare(std::uint64_t budget) override;
  [[nodiscard]] Cost at(Node node) override;
  [[nodiscard]] Cost bound() const override { return std::max(table_->bound(), floor_.bound()); }
  [[nodiscard]] const Landmarks* landmarks() const override { return this; }

  [[nodiscard]] std::span<const Node> nodes() const { return table_->landmarks(); }
  [[nodiscard]] const Heuristic& floor() const { return floor_; }
  /// The largest bound, to the goal for which that is least. It may be below the floor.
  [[nodiscard]] Bound best_bound(Node node) const;

private:
  [[nodiscard]] Cost to_one_end(Node node) const;

  std::shared_ptr<LandmarkTable> table_;
  std::vector<Node> ends_;
  bool backward_;
  Heuristic floor_;
  /// For each group of ends and each column, the least and the greatest of their entries.
  std::vector<Cost> targets_;
  /// `no_node` if there are several.
  Node end_ = no_node;
  /// Null unless the floor is a graph's straight line.
  const Position* positions_ = nullptr;
  /// A little too large, so that no rounding hides a higher floor.
  double units_per_length_ = 0;
};

} // namespace wayfront
