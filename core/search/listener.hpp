// What a search tells about itself as it runs.
#pragma once

#include "frontier/order.hpp"

namespace wayfront {

/// One arrival of a node in the frontier.
struct Visit {
  Cost g = 0;
  Cost key = 0;
  Node node = no_node;
  VisitId parent = no_visit;
  /// In the half of a bidirectional search that starts at the goal.
  bool backward = false;
};

/// Hears nothing, unless a subclass does.
class Listener {
public:
  Listener() = default;
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  Listener(Listener&&) = delete;
  Listener& operator=(Listener&&) = delete;
  virtual ~Listener() = default;

  /// start, discover, improve or reopen. The visit's id is the number of earlier calls.
  /// After `improve`, the node's former entry is stale.
  virtual void queued(EventKind /*kind*/, const Visit& /*visit*/) {}
  virtual void taken(VisitId /*visit*/) {}
  /// keep, ignore, cycle or prune: a neighbour that was offered a route of cost `g` is left alone.
  virtual void passed(EventKind /*kind*/, Node /*node*/, Cost /*g*/) {}
  /// scan, sight or no_sight.
  virtual void looked(EventKind /*kind*/, Node /*from*/, Node /*to*/) {}
  /// bound, meet or found, with the bound or the cost; exhausted or limit.
  virtual void noted(EventKind /*kind*/, Node /*node*/, Cost /*value*/) {}
};

/// Being final, it compiles to nothing: a loop over it is the same loop with no recording.
class Silence final : public Listener {};

} // namespace wayfront
