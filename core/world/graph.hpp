// Named nodes and weighted edges. It never changes once it is made, but it builds each store on
// first use, so one graph must not be searched from two threads at once.
#pragma once

#include "table/lists.hpp"
#include "world/adjacency.hpp"
#include "world/box.hpp"

#include <array>
#include <optional>

namespace wayfront {

struct Edge {
  Node from;
  Node to;
  double cost;
};

struct GraphInput {
  bool directed = false;
  std::vector<std::string> names;
  std::vector<Edge> edges;
  /// One for each node, or none.
  std::vector<Position> positions;
  /// One for each node, or none.
  std::vector<double> estimates;
};

class Graph {
public:
  static Result<Graph> make(GraphInput input);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(names_.size()); }
  [[nodiscard]] bool is_directed() const { return directed_; }
  [[nodiscard]] Unit unit() const { return unit_; }
  /// No path that visits each node at most once costs more, or less than minus this.
  [[nodiscard]] Cost cost_bound() const { return cost_bound_; }
  [[nodiscard]] Cost cheapest_arc() const { return cheapest_; }
  [[nodiscard]] Cost dearest_arc() const { return dearest_; }
  /// As they were given: in that order, with parallel ones apart, and one way round if undirected.
  [[nodiscard]] std::span<const Arc> edges() const { return edges_; }
  [[nodiscard]] const std::optional<Arc>& first_negative_edge() const { return first_negative_; }

  [[nodiscard]] const std::string& name(Node node) const { return names_[node]; }
  [[nodiscard]] std::span<const Position> positions() const { return positions_; }
  [[nodiscard]] std::span<const Cost> estimates() const { return estimates_; }
  /// No two positions are farther apart, even along the axes.
  [[nodiscard]] double extent() const { return extent_; }
  /// The lowest ratio of an edge's cost to its length. 0 with no positions.
  [[nodiscard]] double cost_per_length() const { return cost_per_length_; }

  /// The nodes in that order. Empty for `nodes`, which is by index.
  [[nodiscard]] std::span<const Node> nodes_in(NodeOrder order) const;
  /// Each node's place among the names, by code point.
  [[nodiscard]] std::span<const std::uint32_t> name_ranks() const;

  [[nodiscard]] const AdjacencyList& list() const { return list_; }
  [[nodiscard]] const AdjacencyList& list(NodeOrder order, bool backward) const;
  [[nodiscard]] const AdjacencyMatrix& matrix() const;

private:
  Graph() = default;
  void sort_names() const;

  bool directed_ = false;
  Unit unit_;
  Cost cost_bound_ = 0;
  Cost cheapest_ = 0;
  Cost dearest_ = 0;
  double extent_ = 0;
  double cost_per_length_ = 0;
  std::vector<std::string> names_;
  std::vector<Position> positions_;
  std::vector<Cost> estimates_;
  std::vector<Arc> edges_;
  std::optional<Arc> first_negative_;
  AdjacencyList list_;

  mutable std::array<std::array<std::optional<AdjacencyList>, 2>, 3> other_lists_;
  mutable std::optional<AdjacencyMatrix> matrix_;
  mutable std::array<std::vector<Node>, 3> ordered_;
  mutable std::vector<std::uint32_t> name_ranks_;
};

double distance(Position a, Position b);

} // namespace wayfront
