#include "search/search.hpp"

namespace wayfront {

void Search::end(Listener& listener, Status status, Node goal, Cost cost) {
  status_ = status;
  EventKind kind = EventKind::exhausted;
  if (status == Status::found) kind = EventKind::found;
  if (status == Status::limit) kind = EventKind::limit;
  if (status == Status::negative_cycle) kind = EventKind::negative_cycle;
  listener.ended(kind, goal, cost);
}

Listener& listener_or_silence(Listener* listener) {
  static Silence silence;
  return listener != nullptr ? *listener : silence;
}

} // namespace wayfront
