#include "frontier/bucket_queue.hpp"

#include <bit>

namespace wayfront {
namespace {

/// An insertion that would move more entries than this goes to the heap.
constexpr std::ptrdiff_t short_insertion = 64;

} // namespace

[[gnu::always_inline]] inline void BucketQueue::empty_bucket(std::uint32_t slot, auto take) {
  const std::uint32_t head = std::exchange(heads_[slot], end_of_list);
  std::uint32_t tail = head;
  std::uint32_t count = 0;
  for (std::uint32_t index = head; index != end_of_list; index = next_[index], ++count) {
    take(pool_[index]);
    tail = index;
  }
  next_[tail] = std::exchange(free_, head);
  in_ring_ -= count;
  occupied_[slot / word_bits] &= ~(std::uint64_t{1} << (slot % word_bits));
}

void BucketQueue::reset(Cost key_spread) {
  heads_.resize(ring_size, end_of_list);
  while (in_ring_ > 0) {
    current_ = next_bucket();
    empty_bucket(slot_of(current_), [](const Entry&) {});
  }
  if (run_.empty()) run_.push_back({.key = std::numeric_limits<Cost>::max()});
  front_ = run_.data();
  heap_.clear();
  current_ = 0;
  shift_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(key_spread) / (ring_size - 2)));
}

void BucketQueue::make_room_in_run(std::size_t entries) {
  const auto used = static_cast<std::size_t>(front_ - run_.data());
  if (used + entries < run_.size()) return;
  run_.resize(used + entries + 1);
  front_ = &run_[used];
}

void BucketQueue::push_slowly(Cost key, Cost tie, VisitId visit, Node node) {
  const Entry entry{.key = key, .tie = tie, .visit = visit, .node = node};
  const Cost bucket = key >> shift_;
  // A whole bucket must always fit in the run.
  make_room_in_run(pool_.size() + 1);
  if (bucket <= current_) {
    insert(entry);
  } else if (bucket - current_ < ring_size) {
    next_.resize(pool_.size() + 1, end_of_list);
    pool_.push_back(entry);
    free_ = static_cast<std::uint32_t>(pool_.size() - 1);
    push_to_ring(entry, slot_of(bucket));
  } else {
    push_to_heap(entry);
  }
}

void BucketQueue::push_to_heap(const Entry& entry) {
  heap_.push_back(entry);
  std::ranges::push_heap(heap_, Later{});
}

void BucketQueue::insert(const Entry& entry) {
  if (front_ - run_.data() > short_insertion && front_[-short_insertion] < entry) return push_to_heap(entry);
  Entry* at = ++front_;
  for (; at[-1] < entry; --at) *at = at[-1];
  *at = entry;
}

[[gnu::always_inline]] inline Cost BucketQueue::next_bucket() const {
  for (Cost bucket = current_ + 1;;) {
    const std::uint32_t slot = slot_of(bucket);
    const std::uint64_t ahead = occupied_[slot / word_bits] >> (slot % word_bits);
    if (ahead != 0) return bucket + std::countr_zero(ahead);
    bucket += word_bits - (slot % word_bits);
  }
}

[[gnu::noinline]] void BucketQueue::sort_up_to(const Entry* last) {
  for (const Entry* unsorted = front_; unsorted != last;) insert(Entry(*++unsorted));
}

[[gnu::noinline]] void BucketQueue::start_run(const NodeTable& nodes) {
  current_ = next_bucket();
  // With no branch on whether an entry is stale, the processor looks them all up at once.
  Entry* last = front_;
  empty_bucket(slot_of(current_), [&](const Entry& entry) {
    const bool is_waiting = nodes.is_waiting(entry);
    last[1] = entry;
    last += is_waiting ? 1 : 0;
  });
  // A bucket is nearly always in order, or close to it.
  Entry* sorted = front_;
  while (sorted != last && sorted[1] < *sorted) ++sorted;
  front_ = sorted;
  if (sorted != last) sort_up_to(last);
}

void BucketQueue::settle_with_heap(const NodeTable& nodes) {
  const auto pop_heap = [&] {
    std::ranges::pop_heap(heap_, Later{});
    heap_.pop_back();
  };
  while (!heap_.empty() && !nodes.is_waiting(heap_.front())) pop_heap();

  while (is_run_empty() && in_ring_ > 0) {
    if (!heap_.empty() && heap_.front().key >> shift_ < next_bucket()) break;
    start_run(nodes);
  }

  if (!heap_.empty() && heap_.front() < *front_) {
    make_room_in_run(1);
    *++front_ = heap_.front();
    pop_heap();
    current_ = std::max(current_, front_->key >> shift_);
  }
}

} // namespace wayfront
