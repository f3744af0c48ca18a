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
};

std::vector<StepEvent> events_of(const Recording& recording, const Plan& plan, std::uint32_t position);

struct Choice {
  VisitId taken = no_visit;
  VisitId runner_up = no_visit;
  /// How many other entries had the same key.
  std::uint32_t tied = 0;
  /// What put the one before the other.
  Reason reason = Reason::alone;
  /// IDA*: the bound of this round.
  std::optional<Cost> bound;
};

Choice choice_at(const Recording& recording, const Plan& plan, std::uint32_t position);

struct EntriesRead {
  std::uint64_t list = 0;
  std::uint64_t matrix = 0;
};

/// How much of each store of a graph the first `expansions` read.
EntriesRead entries_read(const Recording& recording, const Plan& plan, std::uint32_t expansions);

} // namespace wayfront
