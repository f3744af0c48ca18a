// The true remaining cost of every node: Dijkstra's search, backward from the goals.
#pragma once

#include "search/search.hpp"

namespace wayfront {

class TrueCosts {
public:
  /// Uses only the plan's map, rules and ends. With `to_start`, the costs are those from the start,
  /// which the backward half of a bidirectional search estimates.
  explicit TrueCosts(Plan plan, bool to_start = false, Listener* listener = nullptr);

  /// Expands up to `budget` nodes. True once every cost is known.
  bool advance(std::uint64_t budget = std::numeric_limits<std::uint64_t>::max());

  /// Nothing for a node that cannot reach a goal.
  [[nodiscard]] std::optional<Cost> operator[](Node node) const {
    return memory_->nodes.knows(node) ? std::optional(memory_->nodes.g(node)) : std::nullopt;
  }

  /// The second node of a cheapest path from a node to a goal. `no_node` at a goal, and until one is known.
  [[nodiscard]] Node next(Node node) const {
    const NodeTable& nodes = memory_->nodes;
    return nodes.knows(node) && nodes.standing(node) == Standing::expanded ? nodes.parent(node) : no_node;
  }

private:
  // On the heap, since the search points into them.
  std::unique_ptr<Plan> plan_;
  std::unique_ptr<Workspace::Side> memory_;
  std::unique_ptr<Search> search_;
};

} // namespace wayfront
