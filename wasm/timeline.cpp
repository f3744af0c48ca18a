// Reading a timeline. Lists of records cross as rows of numbers; core/table/lists.json names the columns.
#include "handles.hpp"
#include "trace/step_report.hpp"
#include "world/tour.hpp"

#include <utility>

namespace wayfront::bindings {
namespace {

using Handle = TimelineHandle;

double flag(bool value) { return value ? 1 : 0; }

double node_number(const Recording& recording, VisitId id) {
  return index_number(id == no_visit ? no_node : recording.visit(id).node);
}

Numbers progress(const Handle& handle) {
  const Timeline& timeline = handle.timeline;
  const Moment& cursor = timeline.cursor();
  std::vector<double> numbers;
  const NewRow<ProgressField> row(numbers, progress_field_names.size());
  row[ProgressField::recorded] = timeline.recording().length();
  row[ProgressField::is_recorded] = flag(timeline.answer().status != Status::running);
  row[ProgressField::position] = cursor.position();
  row[ProgressField::is_at_end] = flag(timeline.is_at_end());
  row[ProgressField::taken] = cursor.taken();
  row[ProgressField::current] = index_number(cursor.current_node());
  row[ProgressField::waiting] = cursor.waiting();
  return hand_over(std::move(numbers));
}

/// The visits as they stand at a time.
std::vector<double> visit_rows(const Timeline& timeline, std::span<const VisitId> ids, Time time) {
  const Recording& recording = timeline.recording();
  const Unit unit = timeline.plan().map.unit();
  std::vector<double> numbers;
  for (const VisitId id : ids) {
    const NewRow<VisitField> row(numbers, visit_field_names.size());
    if (id == no_visit) continue;
    const auto& visit = recording.visit(id);
    const bool has_ended = recording.ended_at(id) < time;
    const std::uint32_t taken_at = has_ended ? timeline.taken_at(id).value_or(never) : never;
    row[VisitField::id] = id;
    row[VisitField::node] = visit.node;
    row[VisitField::parent] = node_number(recording, visit.parent);
    row[VisitField::g] = unit.number(visit.g);
    row[VisitField::h] = unit.number(timeline.plan().heuristic_for(visit.backward)(visit.node));
    row[VisitField::f] = unit.number(visit.key);
    row[VisitField::backward] = flag(visit.backward);
    row[VisitField::queued_at] = recording.position_of(visit.queued);
    row[VisitField::taken_at] = index_number(taken_at);
    row[VisitField::stale] = flag(has_ended && taken_at == never);
  }
  return numbers;
}

Numbers visits_at_cursor(const Handle& handle, std::span<const VisitId> ids) {
  return hand_over(visit_rows(handle.timeline, ids, handle.timeline.cursor().time()));
}

Numbers frontier(const Handle& handle, std::uint32_t count) {
  return visits_at_cursor(handle, handle.timeline.cursor().first_in_queue(count));
}

Numbers frontier_after(const Handle& handle, std::uint32_t position, std::uint32_t count) {
  const Recording& recording = handle.timeline.recording();
  const Moment moment(recording, std::min(position, recording.length()));
  return hand_over(visit_rows(handle.timeline, moment.first_in_queue(count), moment.time()));
}

Numbers history(const Handle& handle, Node node) {
  const Recording& recording = handle.timeline.recording();
  std::vector<VisitId> ids;
  for (VisitId id = recording.newest_visit(node); id != no_visit; id = recording.visit(id).previous)
    ids.push_back(id);
  std::ranges::reverse(ids);
  return hand_over(visit_rows(handle.timeline, ids, never));
}

Numbers inspect(const Handle& handle, const Indices& nodes) {
  const Timeline& timeline = handle.timeline;
  return visits_at_cursor(handle, timeline.cursor().visits_of(copy(nodes), timeline.plan().map.size()));
}

Numbers shown(const Handle& handle, const Indices& nodes) {
  const Timeline& timeline = handle.timeline;
  return visits_at_cursor(handle, timeline.cursor().shown_visits(copy(nodes), timeline.plan().map.size()));
}

Numbers events(const Handle& handle, std::uint32_t position, const EventFilter& filter) {
  const Recording& recording = handle.timeline.recording();
  const Unit unit = handle.timeline.plan().map.unit();
  std::vector<double> numbers;
  if (position > recording.length()) return hand_over(numbers);
  for (const StepEvent& event : events_of(recording, handle.timeline.plan(), position, filter)) {
    const NewRow<EventField> row(numbers, event_field_names.size());
    row[EventField::kind] = std::to_underlying(event.kind);
    row[EventField::node] = index_number(event.node);
    row[EventField::from] = index_number(event.from);
    row[EventField::cost] = unit.number(event.cost);
    row[EventField::g] = unit.number(event.g);
    row[EventField::h] = unit.number(event.h);
    row[EventField::f] = unit.number(event.f);
    row[EventField::backward] = flag(event.backward);
    row[EventField::index] = event.index;
    row[EventField::visit] = index_number(event.visit);
    if (event.before == no_visit) continue;
    const auto& before = recording.visit(event.before);
    row[EventField::before_visit] = event.before;
    row[EventField::before_g] = unit.number(before.g);
    row[EventField::before_parent] = node_number(recording, before.parent);
  }
  return hand_over(std::move(numbers));
}

Indices nodes_of_events(const Handle& handle, std::uint32_t position, const EventFilter& filter) {
  const Recording& recording = handle.timeline.recording();
  return hand_over(position > recording.length() ? std::vector<Node>()
                                                 : event_nodes(recording, position, filter));
}

Numbers choice(const Handle& handle, std::uint32_t position) {
  const Timeline& timeline = handle.timeline;
  const Recording& recording = timeline.recording();
  const Choice choice =
      position <= recording.length() ? choice_at(recording, timeline.plan(), position) : Choice{};
  const Time just_taken = choice.taken == no_visit ? 0 : recording.ended_at(choice.taken) + 1;
  std::vector<double> numbers = visit_rows(timeline, std::array{choice.taken, choice.runner_up}, just_taken);
  const NewRow<ChoiceField> row(numbers, choice_field_names.size());
  row[ChoiceField::tied] = choice.tied;
  row[ChoiceField::reason] = std::to_underlying(choice.reason);
  if (choice.bound) row[ChoiceField::bound] = timeline.plan().map.unit().number(*choice.bound);
  return hand_over(std::move(numbers));
}

Bytes picture(Handle& handle) {
  handle.marks.resize(handle.timeline.plan().map.size());
  handle.timeline.cursor().paint(handle.marks);
  return view(handle.marks);
}

Bytes picture_of(Handle& handle, const Indices& nodes) {
  handle.marks.resize(handle.timeline.plan().map.size());
  handle.timeline.cursor().paint(handle.marks, copy(nodes));
  return view(handle.marks);
}

Indices waiting_nodes(const Handle& handle, bool backward) {
  return hand_over(handle.timeline.cursor().waiting_nodes(backward, handle.timeline.plan().map.size()));
}

Indices cast_off(const Handle& handle) {
  return hand_over(handle.timeline.recording().cast_off_by(handle.timeline.cursor().time()));
}

Floats keys(Handle& handle) {
  const Map& map = handle.timeline.plan().map;
  handle.keys.resize(map.size());
  handle.timeline.cursor().paint_keys(handle.keys, map.unit());
  return view(handle.keys);
}

Indices route(const Handle& handle, std::int32_t visit) {
  const Timeline& timeline = handle.timeline;
  if (visit < 0) return hand_over(timeline.route());
  const auto id = static_cast<VisitId>(visit);
  return hand_over(timeline.route_to(id < timeline.recording().visits_by(never) ? id : no_visit));
}

double next(const Handle& handle, bool reopening) {
  const Recording& recording = handle.timeline.recording();
  const auto positions = reopening ? recording.reopenings() : recording.rises();
  const auto later = std::ranges::upper_bound(positions, handle.timeline.cursor().position());
  return index_number(later == positions.end() ? never : *later);
}

double when_expanded(const Handle& handle, Node node) {
  return index_number(
      node < handle.timeline.plan().map.size() ? handle.timeline.when_expanded(node).value_or(never) : never);
}

// The next three are for a timeline that visits every goal.

Indices tour_states(const Handle& handle) { return view(handle.timeline.plan().map.tour()->states()); }

Indices tour_obstacle(const Handle& handle) {
  return hand_over(handle.timeline.plan().map.tour()->obstacle());
}

/// The set of goals left comes after the places.
Indices states_at(const Handle& handle, const Indices& places_and_set) {
  std::vector<Node> nodes = copy(places_and_set);
  const GoalSet left = nodes.back();
  nodes.pop_back();
  for (Node& node : nodes) node = handle.timeline.plan().map.tour()->find(node, left);
  return hand_over(std::move(nodes));
}

struct StoreReads {
  double list;
  double matrix;
};

StoreReads entries(const Handle& handle, std::uint32_t event_count) {
  const Timeline& timeline = handle.timeline;
  const EntriesRead read =
      entries_read(timeline.recording(), timeline.plan(), timeline.cursor().position(), event_count);
  return {.list = static_cast<double>(read.list), .matrix = static_cast<double>(read.matrix)};
}

} // namespace

EMSCRIPTEN_BINDINGS(timeline) {
  emscripten::value_object<EventFilter>("EventFilter")
      .field("kinds", &EventFilter::kinds)
      .field("from", &EventFilter::from)
      .field("to", &EventFilter::to)
      .field("most", &EventFilter::most);
  emscripten::value_object<StoreReads>("StoreReads")
      .field("list", &StoreReads::list)
      .field("matrix", &StoreReads::matrix);
  emscripten::class_<Handle>("TimelineHandle")
      .constructor(+[](const PlanHandle& plan) { return std::make_unique<Handle>(*plan.plan); })
      .function(
          "record",
          +[](Handle& handle, std::uint32_t budget) { return error_of(handle.timeline.record(budget)); })
      .function(
          "seek",
          +[](Handle& handle, std::uint32_t position, std::uint32_t event_count) {
            return error_of(handle.timeline.seek(position, event_count));
          })
      .function("progress", &progress)
      .function(
          "answer", +[](const Handle& handle) { return hand_over(handle.timeline.answer()); })
      .function("events", &events)
      .function("choice", &choice)
      .function("eventNodes", &nodes_of_events)
      .function("picture", &picture)
      .function("pictureOf", &picture_of)
      .function("waitingNodes", &waiting_nodes)
      .function("castOff", &cast_off)
      .function("keys", &keys)
      .function("frontier", &frontier)
      .function("frontierAfter", &frontier_after)
      .function("history", &history)
      .function("inspect", &inspect)
      .function("shown", &shown)
      .function("route", &route)
      .function("tourStates", &tour_states)
      .function("tourObstacle", &tour_obstacle)
      .function("statesAt", &states_at)
      .function("next", &next)
      .function(
          "rises", +[](const Handle& handle) { return view(handle.timeline.recording().rises()); })
      .function("whenExpanded", &when_expanded)
      .function(
          "waitingByStep",
          +[](const Handle& handle, std::uint32_t samples) {
            return hand_over(handle.timeline.waiting_by_step(samples));
          })
      .function("entriesRead", &entries);
}

} // namespace wayfront::bindings
