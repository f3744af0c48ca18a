// The two ways to store a graph's arcs.
#pragma once

#include "world/cost.hpp"

#include <limits>
#include <span>
#include <vector>

namespace wayfront {

struct Arc {
  Node from;
  Node to;
  Cost cost;
};

/// Each node's arcs, side by side in one array. Takes memory in proportion to V + E.
class AdjacencyList {
public:
  AdjacencyList() = default;
  /// Keeps the cheapest of parallel arcs, and lists each node's neighbours by index.
  AdjacencyList(std::uint32_t node_count, std::span<const Arc> arcs, bool both_ways);

  /// Every arc turned round, with each node's neighbours listed as in `order`; by index if it is empty.
  [[nodiscard]] AdjacencyList reversed(std::span<const Node> order = {}) const;

  [[nodiscard]] std::uint32_t node_count() const { return static_cast<std::uint32_t>(first_.size() - 1); }
  [[nodiscard]] std::size_t arc_count() const { return targets_.size(); }
  [[nodiscard]] std::size_t bytes() const;

  [[nodiscard]] std::span<const Node> neighbours(Node node) const {
    return std::span(targets_).subspan(first_[node], first_[node + 1] - first_[node]);
  }

  void for_each_arc(Node node, auto&& visit) const {
    for (std::uint32_t at = first_[node]; at < first_[node + 1]; ++at) visit(targets_[at], costs_[at]);
  }

  /// The arc must exist, and the neighbours must be listed by index.
  [[nodiscard]] Cost cost(Node from, Node to) const;

private:
  /// `for_each` gives every arc, twice over: to count them, then to place them.
  static AdjacencyList gather(std::uint32_t node_count, auto for_each);
  void merge_parallel_arcs();

  std::vector<std::uint32_t> first_{0};
  std::vector<Node> targets_;
  std::vector<Cost> costs_;
};

/// A cost for every pair of nodes. Takes memory in proportion to V².
class AdjacencyMatrix {
public:
  /// Neither 0 nor -1, which are real costs.
  static constexpr Cost no_arc = std::numeric_limits<Cost>::min();

  explicit AdjacencyMatrix(const AdjacencyList& list);

  [[nodiscard]] Cost at(Node from, Node to) const { return costs_[(from * side_) + to]; }

private:
  std::size_t side_;
  std::vector<Cost> costs_;
};

} // namespace wayfront
