// A priority queue with the exact order of a heap, and near-constant time when keys mostly rise.
//
// Entries a little above the lowest key wait unsorted in a ring of buckets. Only the current bucket
// is sorted, as the `run`. What fits neither, such as a key that fell or leapt, goes to a heap.
#pragma once

#include "frontier/node_table.hpp"

#include <utility>

namespace wayfront {

class BucketQueue {
public:
  BucketQueue() = default;
  BucketQueue(const BucketQueue&) = delete;
  BucketQueue& operator=(const BucketQueue&) = delete;
  BucketQueue(BucketQueue&&) = default;
  BucketQueue& operator=(BucketQueue&&) = default;
  ~BucketQueue() = default;

  /// Empties the queue, and must come first. It is quickest if few keys are more than `key_spread` above the
  /// lowest.
  void reset(Cost key_spread);

  [[gnu::always_inline]] void push(const Entry& entry) {
    const Cost bucket = entry.key >> shift_;
    if (static_cast<std::uint64_t>(bucket - current_ - 1) < ring_size - 1 && free_ != end_of_list)
      push_to_ring(entry, slot_of(bucket));
    else if (bucket <= current_ && front_ != &run_.back() && entry < *front_)
      *++front_ = entry;
    else
      push_slowly(entry.key, entry.tie, entry.visit, entry.node);
  }

  /// The first entry that is still waiting, which must exist. Stale ones before it are dropped.
  [[gnu::always_inline]] const Entry& first(const NodeTable& nodes) {
    while (!is_run_empty() && !nodes.is_waiting(*front_)) --front_;
    while (is_run_empty() && heap_.empty()) start_run(nodes);
    if (!heap_.empty()) [[unlikely]]
      settle_with_heap(nodes);
    return *front_;
  }

  [[gnu::always_inline]] Entry pop(const NodeTable& nodes) {
    const Entry entry = first(nodes);
    --front_;
    return entry;
  }

private:
  static constexpr std::uint32_t ring_size = 4096;
  static constexpr std::uint32_t word_bits = 64;
  static constexpr std::uint32_t end_of_list = std::numeric_limits<std::uint32_t>::max();

  static std::uint32_t slot_of(Cost bucket) { return static_cast<std::uint32_t>(bucket) % ring_size; }

  [[nodiscard]] bool is_run_empty() const { return front_ == run_.data(); }

  [[gnu::always_inline]] void push_to_ring(const Entry& entry, std::uint32_t slot) {
    const std::uint32_t index = free_;
    free_ = std::exchange(next_[index], std::exchange(heads_[slot], index));
    pool_[index] = entry;
    occupied_[slot / word_bits] |= std::uint64_t{1} << (slot % word_bits);
    ++in_ring_;
  }

  /// Takes the entry in parts. Passing it whole would make the quick cases build it in memory too.
  void push_slowly(Cost key, Cost tie, VisitId visit, Node node);
  void make_room_in_run(std::size_t entries);
  void push_to_heap(const Entry& entry);
  void insert(const Entry& entry);
  /// Makes the next bucket the run, which must be empty.
  void start_run(const NodeTable& nodes);
  /// Sorts in the entries that lie between the front and `last`.
  void sort_up_to(const Entry* last);
  /// Brings the first waiting entry to the front of the run.
  void settle_with_heap(const NodeTable& nodes);
  [[nodiscard]] Cost next_bucket() const;
  void empty_bucket(std::uint32_t slot, auto take);

  /// A sentinel that comes after any entry, the entries from last to first, then spare room.
  /// No entry in it is in a later bucket than the current one.
  std::vector<Entry> run_;
  Entry* front_ = nullptr;
  std::vector<Entry> heap_;
  Cost current_ = 0;
  int shift_ = 0;

  std::vector<std::uint32_t> heads_;
  std::array<std::uint64_t, ring_size / word_bits> occupied_{};
  /// Buckets are linked lists in one pool, so that a search takes no memory once the pool has grown.
  std::vector<Entry> pool_;
  /// Apart from the entries, so that following a list does not wait for them to reach the cache.
  std::vector<std::uint32_t> next_;
  std::uint32_t free_ = end_of_list;
  std::uint32_t in_ring_ = 0;
};

} // namespace wayfront
