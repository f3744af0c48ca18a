// The frontier of BFS: first in, first out.
#pragma once

#include "frontier/node_table.hpp"

namespace wayfront {

class FifoQueue {
public:
  void reset(Cost /*key_spread*/) {
    leaving_.clear();
    arriving_.clear();
    next_ = 0;
  }

  [[gnu::always_inline, gnu::flatten]] void push(const Entry& entry) { arriving_.push_back(entry); }

  /// There must be an entry. None is ever stale, since BFS keeps a node's first route.
  [[gnu::always_inline]] const Entry& first(const NodeTable& /*nodes*/) {
    if (next_ == leaving_.size()) {
      leaving_.clear();
      leaving_.swap(arriving_);
      next_ = 0;
    }
    return leaving_[next_];
  }

  [[gnu::always_inline]] Entry pop(const NodeTable& nodes) {
    const Entry entry = first(nodes);
    ++next_;
    return entry;
  }

private:
  std::vector<Entry> leaving_;
  std::vector<Entry> arriving_;
  std::size_t next_ = 0;
};

} // namespace wayfront
