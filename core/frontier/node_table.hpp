// What a search knows about each node. A new search forgets it all without touching it.
//
// Clearing new memory for the largest grid takes a large part of a second, so it is done by pages.
// A node must be admitted before anything else is asked or told about it.
#pragma once

#include "frontier/order.hpp"

#include <algorithm>
#include <vector>

namespace wayfront {

enum class Standing : std::uint8_t { unreached, waiting, expanded };

class NodeTable {
public:
  /// Forgets every node. No g may be above `cost_bound`.
  void reset(std::size_t size, Cost cost_bound) {
    // Twice the bound, since a route on offer may end in a move back into itself.
    const Cost span = (2 * cost_bound) + 1;
    if (zero_ > std::numeric_limits<Cost>::max() - span) {
      std::ranges::fill(is_clear_, 0);
      clear_pages_ = 0;
      zero_ = 0;
    }
    forgotten_ = zero_;
    zero_ += span;
    grow_to(size);
  }

  void grow_to(std::size_t size) {
    if (size <= records_.size()) return;
    is_clear_.resize((size + page_size - 1) / page_size);
    records_.resize(is_clear_.size() * page_size);
  }

  /// The table grows to hold it, for states that are made on demand.
  void admit(Node node) {
    if (!is_admitted(node)) [[unlikely]]
      clear(node / page_size);
  }
  /// Admits about `most` more nodes, from the first on. True once all are admitted.
  bool admit_all(std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    for (std::uint64_t pages = (most / page_size) + 1; pages > 0 && clear_pages_ < is_clear_.size(); --pages)
      admit(clear_pages_++ * page_size);
    return clear_pages_ == is_clear_.size();
  }
  /// `is_reached`, for a node that may not be admitted.
  [[nodiscard]] bool knows(Node node) const { return is_admitted(node) && is_reached(node); }

  [[nodiscard]] bool is_reached(Node node) const { return records_[node].stamped > forgotten_; }
  /// Above the cost of any route if the node is not reached.
  [[nodiscard]] Cost g(Node node) const { return zero_ - records_[node].stamped; }
  /// Whether a move out of a node of cost g makes a cheaper route, as 1 or 0. It is the sign of a difference,
  /// which takes a wasm engine half the instructions of a comparison.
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
  [[nodiscard]] Node parent(Node node) const { return records_[node].parent; }
  [[nodiscard]] VisitId visit(Node node) const { return records_[node].visit & ~expanded; }
  [[nodiscard]] bool is_waiting(const Entry& entry) const {
    return records_[entry.node].visit == entry.visit;
  }

  void reach(Node node, Cost g, Node parent, VisitId visit) {
    records_[node] = Record(zero_ - g, parent, visit);
  }
  void mark_expanded(Node node) { records_[node].visit |= expanded; }

private:
  static constexpr VisitId expanded = VisitId{1} << 31U;
  static constexpr std::uint32_t page_size = 256;

  /// Together, so that looking at a neighbour's cost brings the rest into the cache.
  struct Record {
    /// Leaves the memory untouched, which `= default` would not in a vector.
    Record() {}
    Record(Cost stamped, Node parent, VisitId visit) : stamped(stamped), parent(parent), visit(visit) {}

    /// Each search stores `zero_ - g`, with a higher `zero_` than the last. So the generation stamp is
    /// part of the cost, and "unreached or dearer" is one comparison.
    Cost stamped;
    Node parent;
    VisitId visit;
  };

  [[nodiscard]] bool is_admitted(Node node) const {
    return node / page_size < is_clear_.size() && is_clear_[node / page_size] != 0;
  }

  [[gnu::noinline]] void clear(std::uint32_t page) {
    grow_to((std::size_t{page} + 1) * page_size);
    std::fill_n(&records_[std::size_t{page} * page_size], page_size, Record(0, 0, 0));
    is_clear_[page] = 1;
  }

  std::vector<Record> records_;
  std::vector<std::uint8_t> is_clear_;
  /// All the pages before this one are clear.
  std::uint32_t clear_pages_ = 0;
  Cost forgotten_ = 0;
  Cost zero_ = 0;
};

} // namespace wayfront
