#include "trace/step_report.hpp"

#include <utility>

namespace wayfront {
namespace {

using Form = Recording::Form;

Node node_of(const Recording& recording, const Recording::StoredEvent& event) {
  if (event.form == Form::visit) return recording.visit(event.subject).node;
  return event.kind == EventKind::exhausted || event.kind == EventKind::limit ? no_node : event.subject;
}

/// Whether the event weighs its route against one that the node has.
bool has_rival(EventKind kind) {
  using enum EventKind;
  return kind == skip || kind == improve || kind == reopen || kind == keep || kind == ignore;
}

StepEvent read_event(const Recording& recording, const Plan& plan, const Recording::Step& step, Time time) {
  const auto& stored = recording.event(time);
  StepEvent event{.kind = stored.kind, .node = node_of(recording, stored), .index = time - step.begin};
  const auto add_route = [&](const auto& route) {
    event.g = route.g;
    event.h = plan.heuristic_for(route.backward)(event.node);
    event.f = route.key;
    event.backward = route.backward;
    if (route.parent != no_visit) {
      event.from = recording.visit(route.parent).node;
      event.cost = route.g - recording.visit(route.parent).g;
    }
    if (has_rival(event.kind)) event.before = recording.visit_at(event.node, time, event.backward);
  };
  switch (stored.form) {
  case Form::visit:
    event.visit = stored.subject;
    add_route(recording.visit(event.visit));
    break;
  case Form::offer:
    add_route(recording.offer(stored, step.visit));
    break;
  case Form::look:
    event.from = stored.detail;
    break;
  case Form::note:
    event.f = recording.value(stored);
    event.g = event.kind == EventKind::bound ? 0 : event.f;
    event.backward = step.backward;
    break;
  }
  return event;
}

void for_each_event(const Recording& recording, std::uint32_t position, EventFilter filter,
                    const auto& visit) {
  const Time begin = recording.step(position).begin;
  const std::uint32_t end = std::min(filter.to, recording.end_of(position) - begin);
  for (std::uint32_t index = filter.from; index < end && filter.most > 0; ++index) {
    if (((filter.kinds >> std::to_underlying(recording.event(begin + index).kind)) & 1U) == 0) continue;
    visit(begin + index);
    --filter.most;
  }
}

Reason tie_reason(Ties ties) {
  if (ties == Ties::deepest) return Reason::deepest;
  return ties == Ties::newest ? Reason::newest : Reason::name;
}

/// Whether the event looks at one neighbour.
bool reads_arc(EventKind kind) {
  using enum EventKind;
  return kind == discover || kind == improve || kind == reopen || kind == keep || kind == ignore ||
         kind == cycle || kind == prune;
}

/// Whether an event shows that its step has been through all of its node's arcs.
bool follows_arcs(EventKind kind, const Plan& plan) {
  using enum EventKind;
  // A lone search stops as soon as it finds a goal. Two halves look for their end after a whole turn.
  return kind == exhausted || kind == limit || (kind == found && plan.options.bidirectional);
}

/// How many entries of a matrix row a scan has read once it is at a node.
std::uint64_t columns_up_to(const Graph& graph, NodeOrder order, Node node) {
  const std::span<const Node> columns = graph.nodes_in(order);
  return 1 + (columns.empty() ? node : static_cast<Node>(std::ranges::find(columns, node) - columns.begin()));
}

} // namespace

std::vector<StepEvent> events_of(const Recording& recording, const Plan& plan, std::uint32_t position,
                                 const EventFilter& filter) {
  std::vector<StepEvent> events;
  for_each_event(recording, position, filter, [&](Time time) {
    events.push_back(read_event(recording, plan, recording.step(position), time));
  });
  return events;
}

std::vector<Node> event_nodes(const Recording& recording, std::uint32_t position, const EventFilter& filter) {
  std::vector<Node> nodes;
  for_each_event(recording, position, filter,
                 [&](Time time) { nodes.push_back(node_of(recording, recording.event(time))); });
  return nodes;
}

Choice choice_at(const Recording& recording, const Plan& plan, std::uint32_t position) {
  const auto& step = recording.step(position);
  Choice choice{.taken = step.visit};
  if (recording.is_sweep()) return {};
  if (step.visit == no_visit) return choice;

  const Moment before(recording, position, recording.ended_at(step.visit) - step.begin);
  choice.bound = recording.bound_at(before.time());
  const Rank taken = recording.rank(step.visit);
  std::optional<Rank> second;
  for (const VisitId id : before.queue()) {
    if (id == step.visit || !before.is_waiting(id) || recording.visit(id).backward != step.backward) continue;
    const Rank other = recording.rank(id);
    // An entry of another group is no rival.
    if (other.group != taken.group) continue;
    if (other.entry.key == taken.entry.key) ++choice.tied;
    if (!second || other < *second) second = other;
  }
  if (!second) return choice;

  choice.runner_up = second->entry.visit;
  const Discipline discipline = recording.choosing().discipline;
  if (discipline == Discipline::queue || discipline == Discipline::stack) {
    choice.tied = 0;
    choice.reason = discipline == Discipline::queue ? Reason::queue : Reason::stack;
  } else if (second->entry.key != taken.entry.key) {
    choice.reason = Reason::f;
  } else {
    choice.reason = second->entry.tie == taken.entry.tie ? Reason::oldest : tie_reason(plan.order.ties);
  }
  return choice;
}

EntriesRead entries_read(const Recording& recording, const Plan& plan, std::uint32_t position,
                         std::uint32_t event_count) {
  EntriesRead read;
  const Graph* graph = plan.map.graph();
  if (graph == nullptr || recording.is_sweep()) return read;

  EntriesRead so_far;
  Node last = no_node;
  bool is_whole = event_count == never;
  for_each_event(recording, position, {.to = event_count}, [&](Time time) {
    const auto& event = recording.event(time);
    if (reads_arc(event.kind)) {
      ++so_far.list;
      last = node_of(recording, event);
    } else if (follows_arcs(event.kind, plan)) {
      is_whole = true;
    } else if (event.kind == EventKind::found) {
      // Only branch and bound ends by expanding a node that is no goal.
      is_whole = recording.bound_at(time) && !plan.is_goal(recording.step(position).node);
    }
  });
  if (last != no_node) so_far.matrix = columns_up_to(*graph, plan.options.node_order, last);
  if (!is_whole) read = so_far;

  for (std::uint32_t done = 1; done < position + (is_whole ? 1 : 0); ++done) {
    const auto& step = recording.step(done);
    // Branch and bound goes on after a goal, but reads none of its arcs.
    if (step.visit == no_visit || (plan.is_goal(step.node) && !plan.options.bidirectional)) continue;
    read.list += graph->list(NodeOrder::nodes, step.backward).neighbours(step.node).size();
    read.matrix += graph->size();
  }
  return read;
}

} // namespace wayfront
