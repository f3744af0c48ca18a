// What a search knows about each node. A new search forgets it all without touching it.
#pragma once

#include "frontier/order.hpp"

#include <algorithm>

namespace wayfront {

enum class Standing : std::uint8_t { unreached, waiting, expanded };

class NodeTable {
public:
  /// Forgets every node. No g may be above `cost_bound`.
  void reset(std::size_t size, Cost cost_bound) {
    // Twice the bound, since a route on offer may end in a move back into itself.
    const Cost span = (2 * cost_bound) + 1;
    if (zero_ > std::numeric_limits<Cost>::max() - span) {
      for (Record& record : records_) record.stamped = 0;
      zero_ = 0;
    }
    forgotten_ = zero_;
    zero_ += span;
    grow_to(size);
  }

  void grow_to(std::size_t size) {
    if (size > records_.size()) records_.resize(size);
  }

  [[nodiscard]] bool is_reached(Node node) const { return records_[node].stamped > forgotten_; }
  /// True for any g if the node is not reached.
  [[nodiscard]] bool is_cheaper(Node node, Cost g) const { return zero_ - g > records_[node].stamped; }
  /// `is_cheaper` for the moves out of a node of cost g, as 1 or 0. It is the sign of a difference, which
  /// takes a wasm engine half the instructions of a comparison.
  [[nodiscard]] auto cheaper_from(Cost g) const {
    return [records = records_.data(), stamped = zero_ - g](Node first, unsigned ahead, Cost cost) {
      return static_cast<std::uint64_t>((records + first)[ahead].stamped - (stamped - cost)) >> 63U;
    };
  }
  [[nodiscard]] Standing standing(Node node) const {
    // As arithmetic, because a branch on it would be a coin toss.
    return static_cast<Standing>((is_reached(node) ? 1U : 0U) << (records_[node].visit / expanded));
  }

  // The node must be reached.
  [[nodiscard]] Cost g(Node node) const { return zero_ - records_[node].stamped; }
  [[nodiscard]] Node parent(Node node) const { return records_[node].parent; }
  [[nodiscard]] VisitId visit(Node node) const { return records_[node].visit & ~expanded; }
  [[nodiscard]] bool is_waiting(const Entry& entry) const {
    return records_[entry.node].visit == entry.visit;
  }

  void reach(Node node, Cost g, Node parent, VisitId visit) {
    records_[node] = {.stamped = zero_ - g, .parent = parent, .visit = visit};
  }
  void mark_expanded(Node node) { records_[node].visit |= expanded; }

private:
  static constexpr VisitId expanded = VisitId{1} << 31U;

  /// Together, so that looking at a neighbour's cost brings the rest into the cache.
  struct Record {
    /// Each search stores `zero_ - g`, with a higher `zero_` than the last. So the generation stamp is
    /// part of the cost, and "unreached or dearer" is one comparison.
    Cost stamped;
    Node parent;
    VisitId visit;
  };

  std::vector<Record> records_;
  Cost forgotten_ = 0;
  Cost zero_ = 0;
};

} // namespace wayfront
