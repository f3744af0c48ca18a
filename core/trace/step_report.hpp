// One expansion in full, for explaining it: its events with their numbers, and why it took its node.
#pragma once

#include "trace/moment.hpp"

namespace wayfront {

/// web/engine/contract.ts says what the fields hold for each kind.
struct StepEvent {
  EventKind kind;
  Node node = no_node;
  Node from = no_node;
  Cost cost = 0;
  Cost g = 0;
  Cost h = 0;
  Cost f = 0;
  /// The neighbour's visit before this event.
  VisitId before = no_visit;
  bool backward = false;
  /// Its place among the events of its step.
  std::uint32_t index = 0;
  /// The entry that it queues, takes or skips.
  VisitId visit = no_visit;
};

/// Some of a step's events. One expansion can have millions.
struct EventFilter {
  /// Bit k is set for the kind whose value is k.
  std::uint32_t kinds = ~0U;
  /// Among the step's events: the first to look at, and one past the last.
  std::uint32_t from = 0;
  std::uint32_t to = never;
  /// Of those that pass.
  std::uint32_t most = never;
};

std::vector<StepEvent> events_of(const Recording& recording, const Plan& plan, std::uint32_t position,
                                 const EventFilter& filter = {});
/// Only the `node` of each of those events, which is far quicker.
std::vector<Node> event_nodes(const Recording& recording, std::uint32_t position, const EventFilter& filter);

struct Choice {
  VisitId taken = no_visit;
  VisitId runner_up = no_visit;
  /// How many other entries had the same key.
  std::uint32_t tied = 0;
  /// What put the one before the other.
  Reason reason = Reason::alone;
  /// That of the round, or the best cost so far, in a search that has either.
  std::optional<Cost> bound;
};

Choice choice_at(const Recording& recording, const Plan& plan, std::uint32_t position);

struct EntriesRead {
  std::uint64_t list = 0;
  std::uint64_t matrix = 0;
};

/// How much of each store of a graph has been read, up to and including the first `event_count` events of
/// the step at `position`.
EntriesRead entries_read(const Recording& recording, const Plan& plan, std::uint32_t position,
                         std::uint32_t event_count = never);

} // namespace wayfront
