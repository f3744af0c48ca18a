// What a search tells about itself as it runs.
#pragma once

#include "frontier/order.hpp"

namespace wayfront {

/// A route to a node: one that arrives in the frontier, or one that was offered and left alone.
struct Visit {
  Cost g = 0;
  /// The number to show as its key.
  Cost key = 0;
  Node node = no_node;
  VisitId parent = no_visit;
  /// In the half of a bidirectional search that starts at the goal.
  bool backward = false;
};

/// Entries that come out before others, whatever their keys.
enum class Grouping : std::uint8_t {
  none,
  latest_parent, ///< the children of the latest expansion that still has one waiting
  fewest_moves,  ///< those of the earliest level
};

/// How a search chooses what to take, so that a recording can list the frontier in that order.
struct Choosing {
  Discipline discipline = Discipline::lowest_key;
  /// The discipline orders each group.
  Grouping grouping = Grouping::none;
  /// Whether the backward half has the next turn, once so many nodes are taken.
  bool (*is_backward_turn)(std::uint64_t taken) = [](std::uint64_t /*taken*/) { return false; };
  /// Other than `none`, it has no frontier: what it `queued` is a node's new route, and is never taken.
  Sweep sweep = Sweep::none;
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

  /// If not, a search may leave out `passed`, and save working out its keys.
  [[nodiscard]] virtual bool hears_passes() const { return true; }

  /// Comes before any event.
  virtual void began(const Choosing& /*choosing*/) {}
  /// The search forgets every node and starts afresh, under a bound on the key.
  virtual void began_round(Node /*start*/, Cost /*bound*/) {}
  /// start, discover, improve or reopen. The visit's id is the number of earlier calls.
  /// After `improve`, the node's former entry is stale.
  virtual void queued(EventKind /*kind*/, const Visit& /*visit*/) {}
  virtual void taken(VisitId /*visit*/) {}
  /// The search looked at a stale entry and took nothing.
  virtual void skipped(VisitId /*visit*/) {}
  /// The search gives up a waiting entry.
  virtual void dropped(VisitId /*visit*/) {}
  /// It has taken a goal by a cheaper route than any before, and goes on with that cost as its bound.
  virtual void bettered(Node /*goal*/, Cost /*cost*/) {}
  /// keep, ignore, cycle or prune: the route on offer does not enter the frontier.
  virtual void passed(EventKind /*kind*/, const Visit& /*offer*/) {}
  /// scan, sight, no_sight, unreached or shortcut.
  virtual void looked(EventKind /*kind*/, Node /*from*/, Node /*to*/) {}
  /// pass or through: a sweep begins, at that node.
  virtual void began_sweep(EventKind /*kind*/, Node /*node*/) {}
  /// The node that a step of a sweep works from, and the route that its offers extend, if there is one.
  virtual void turned_to(Node /*node*/, VisitId /*route*/) {}
  /// The two halves join more cheaply than before.
  virtual void met(Node /*node*/, Cost /*cost*/) {}
  /// found, with the goal and the cost; negative_cycle, with a node on it and its cost; exhausted or limit.
  virtual void ended(EventKind /*kind*/, Node /*goal*/, Cost /*cost*/) {}
};

/// Being final, it compiles to nothing: a loop over it is the same loop with no recording.
class Silence final : public Listener {
public:
  [[nodiscard]] bool hears_passes() const override { return false; }
};

} // namespace wayfront
