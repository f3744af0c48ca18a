// Floyd-Warshall's distance and route tables.
#pragma once

#include "world/graph.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace wayfront {

class PairTable {
public:
  /// The adjacency matrix, with 0 on the diagonal unless a loop costs less.
  explicit PairTable(const Graph& graph);

  [[nodiscard]] std::uint32_t size() const { return size_; }
  /// Routes may go through the nodes below this.
  [[nodiscard]] std::uint32_t allowed() const { return allowed_; }
  /// Lets them go through one more. There must be no negative cycle yet.
  void allow_next();

  [[nodiscard]] std::optional<Cost> cost(Node from, Node to) const;
  /// The node through which the pair last improved, or `no_node` if it never has.
  [[nodiscard]] Node via(Node from, Node to) const;
  /// With both ends. Empty if there is none.
  [[nodiscard]] std::vector<Node> path(Node from, Node to) const;
  /// The second node of a path that exists, and its last but one.
  [[nodiscard]] Node next(Node from, Node to) const;
  [[nodiscard]] Node previous(Node from, Node to) const;

  /// Its nodes in order, each once. Empty unless an entry of the diagonal is below 0.
  [[nodiscard]] std::vector<Node> negative_cycle() const;

private:
  std::uint32_t size_;
  std::uint32_t allowed_ = 0;
  /// A row is padded to whole blocks.
  std::size_t stride_;
  std::vector<Cost> costs_;
  /// One more than the node, so that 0 is none.
  std::vector<std::uint16_t> vias_;
};

} // namespace wayfront
