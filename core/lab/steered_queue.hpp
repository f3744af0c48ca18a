// A frontier that may give out its entries in someone else's order.
#pragma once

#include "search/best_first.hpp"

namespace wayfront {

/// An interface, so that practice and replays share one copy of the loop.
class SteeredQueue {
public:
  SteeredQueue() = default;
  SteeredQueue(const SteeredQueue&) = delete;
  SteeredQueue& operator=(const SteeredQueue&) = delete;
  virtual ~SteeredQueue() = default;

  /// Each serves one search, so there is nothing to forget.
  static void reset(Cost /*key_spread*/) {}
  virtual void push(const Entry& entry) = 0;
  virtual Entry pop(const NodeTable& nodes) = 0;
};

using SteeredLoop = BestFirst<Space, SteeredQueue, Listener>;

} // namespace wayfront
