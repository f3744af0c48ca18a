// A priority queue for keys that are doubles and never fall below the last one taken.
//
// The playground's BucketQueue keeps a total order on whole keys, which a lesson needs. A game does not care
// which tie comes first, so this one skips the sorting that it can.
#pragma once

#include "world/cost.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace wayfront::game {

class RisingQueue {
public:
  /// Keys wait unsorted in buckets of `width`. With `is_sorted` false, those of one bucket come in any order.
  void reset(double first_key, double width, bool is_sorted) {
    base_ = last_key_ = first_key;
    per_key_ = std::min(1 / width, std::numeric_limits<double>::max());
    is_sorted_ = is_sorted;
    current_ = 0;
    if (in_ring_ > 0) occupied_ = {};
    in_ring_ = 0;
    free_ = end_of_list;
    pool_.clear();
    due_.clear();
    heap_.clear();
  }

  [[gnu::always_inline]] void push(double key, Node node) {
    if (key <= last_key_) return due_.push_back(node);
    const std::int64_t bucket = bucket_of(key);
    if (static_cast<std::uint64_t>(bucket - current_ - 1) >= ring_size - 1) return push_to_heap(key, node);
    const auto slot = static_cast<std::uint32_t>(bucket) % ring_size;
    std::uint64_t& word = occupied_[slot / word_bits];
    const std::uint64_t bit = std::uint64_t{1} << (slot % word_bits);
    const Waiting waiting{.key = key, .node = node, .next = (word & bit) != 0 ? heads_[slot] : end_of_list};
    word |= bit;
    ++in_ring_;
    if (free_ == end_of_list) {
      heads_[slot] = static_cast<std::uint32_t>(pool_.size());
      pool_.push_back(waiting);
    } else {
      heads_[slot] = free_;
      free_ = pool_[free_].next;
      pool_[heads_[slot]] = waiting;
    }
  }

  /// Passes over the nodes for which `is_done` holds. Gives `no_node` if none is left.
  [[gnu::always_inline]] Node pop(const auto& is_done) {
    while (true) {
      Node node = no_node;
      if (!due_.empty()) {
        // Of equal keys the newest comes first, which takes A* straight along one of many equal paths.
        node = due_.back();
        due_.pop_back();
      } else if (!heap_.empty() && bucket_of(heap_.front().key) <= current_) {
        node = pop_heap();
      } else if (!open_next_bucket(is_done)) {
        return no_node;
      }
      if (node != no_node && !is_done(node)) return node;
    }
  }

private:
  static constexpr std::uint32_t ring_size = 4096;
  static constexpr std::uint32_t word_bits = 64;
  static constexpr std::uint32_t end_of_list = no_node;

  struct Waiting {
    double key;
    Node node;
    std::uint32_t next;
  };

  [[nodiscard]] std::int64_t bucket_of(double key) const {
    constexpr double last_bucket = 0x1p62;
    const double bucket = (key - base_) * per_key_;
    return static_cast<std::int64_t>(bucket < last_bucket ? bucket : last_bucket);
  }

  /// False if nothing waits.
  bool open_next_bucket(const auto& is_done) {
    if (in_ring_ == 0) {
      if (!heap_.empty()) current_ = bucket_of(heap_.front().key);
      return !heap_.empty();
    }
    std::int64_t bucket = current_ + 1;
    std::uint32_t slot = 0;
    for (;; bucket += word_bits - (slot % word_bits)) {
      slot = static_cast<std::uint32_t>(bucket) % ring_size;
      const std::uint64_t ahead = occupied_[slot / word_bits] >> (slot % word_bits);
      if (ahead == 0) continue;
      bucket += std::countr_zero(ahead);
      slot += std::countr_zero(ahead);
      break;
    }
    if (!heap_.empty() && bucket_of(heap_.front().key) < bucket) {
      current_ = bucket_of(heap_.front().key);
      return true;
    }
    current_ = bucket;
    occupied_[slot / word_bits] &= ~(std::uint64_t{1} << (slot % word_bits));
    // The usual bucket of a small search has one entry, which needs no sorting.
    const Waiting& head = pool_[heads_[slot]];
    const bool is_alone = head.next == end_of_list && (heap_.empty() || head.key <= heap_.front().key);
    if (is_alone) last_key_ = head.key;
    for (std::uint32_t at = heads_[slot]; at != end_of_list; --in_ring_) {
      const Waiting waiting = pool_[at];
      pool_[at].next = free_;
      free_ = at;
      at = waiting.next;
      if (is_alone || !is_sorted_)
        due_.push_back(waiting.node);
      else if (!is_done(waiting.node))
        push_to_heap(waiting.key, waiting.node);
    }
    return true;
  }

  static bool is_later(const Waiting& a, const Waiting& b) { return a.key > b.key; }

  void push_to_heap(double key, Node node) {
    heap_.push_back({.key = key, .node = node, .next = end_of_list});
    std::ranges::push_heap(heap_, [](const Waiting& a, const Waiting& b) { return is_later(a, b); });
  }

  Node pop_heap() {
    const Waiting first = heap_.front();
    std::ranges::pop_heap(heap_, [](const Waiting& a, const Waiting& b) { return is_later(a, b); });
    heap_.pop_back();
    last_key_ = first.key;
    return first.node;
  }

  double base_ = 0;
  double per_key_ = 1;
  double last_key_ = 0;
  bool is_sorted_ = true;
  std::int64_t current_ = 0;
  /// Nodes that may be taken at once.
  std::vector<Node> due_;
  /// The current bucket, and what is too far ahead for the ring.
  std::vector<Waiting> heap_;
  /// The later buckets, as linked lists.
  std::vector<Waiting> pool_;
  std::uint32_t free_ = end_of_list;
  std::uint32_t in_ring_ = 0;
  std::array<std::uint64_t, ring_size / word_bits> occupied_{};
  /// Only those of occupied slots mean anything.
  std::array<std::uint32_t, ring_size> heads_{};
};

} // namespace wayfront::game
