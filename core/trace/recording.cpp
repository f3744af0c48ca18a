#include "trace/recording.hpp"

#include "limits.hpp"

#include <ranges>
#include <utility>

namespace wayfront {
namespace {

/// How many of the first `count` indices satisfy a test that holds for a prefix of them.
std::uint32_t count_while(std::uint32_t count, auto test) {
  const auto indices = std::views::iota(std::uint32_t{0}, count);
  return static_cast<std::uint32_t>(std::ranges::partition_point(indices, test) - indices.begin());
}

} // namespace

Recording::Recording(const Plan& plan) : order_(plan.order), shows_stale_(plan.options.show_stale) {
  steps_.push_back({.begin = 0, .visit = no_visit, .node = 0, .backward = false, .waiting = 0});
  details_.push_back({});
}

void Recording::begin_step() {
  const std::uint32_t waiting = steps_.back().waiting;
  if (length() % steps_per_peak == 0) peaks_.push_back(0);
  peaks_.back() = std::max(peaks_.back(), waiting);
  steps_.push_back(
      {.begin = events_.size(), .visit = no_visit, .node = 0, .backward = false, .waiting = waiting});
}

void Recording::began_round(Node start, Cost bound) {
  bound_ = bound;
  reach_level(bound, false);
  rounds_.push_back(events_.size());
  bounds_.push_back(events_.size());
  note(EventKind::bound, start, bound);
}

void Recording::queued(EventKind kind, const Visit& visit) {
  const VisitId previous = std::exchange(newest_.at(visit.node), visits_.size());
  if (is_sweep()) {
    // Nothing waits, so nothing is replaced.
  } else if (kind == EventKind::improve) {
    VisitId replaced = previous;
    while (visits_[replaced].backward != visit.backward) replaced = visits_[replaced].previous;
    retire(replaced);
  } else {
    ++steps_.back().waiting;
  }
  if (kind == EventKind::reopen) reopenings_.push_back(length());
  visits_.add() = {.g = visit.g,
                   .key = visit.key,
                   .node = visit.node,
                   .backward = visit.backward,
                   .parent = visit.parent,
                   .previous = previous,
                   .queued = events_.size()};
  ended_.add() = never;
  if (shows_stale_) left_.push_back(never);
  if (choosing_.grouping == Grouping::fewest_moves)
    depths_.push_back(visit.parent == no_visit ? 0 : depths_[visit.parent] + 1);
  add(Form::visit, kind, visits_.size() - 1);
}

void Recording::began_sweep(EventKind kind, Node node) {
  rises_.push_back(length());
  note(kind, node, 0);
}

void Recording::turned_to(Node node, VisitId route) {
  steps_.back().node = node;
  steps_.back().visit = route;
}

void Recording::retire(VisitId replaced) {
  ended_[replaced] = events_.size();
  if (!shows_stale_) return;
  std::vector<Entry>& heap = stale_heaps_[visits_[replaced].backward ? 1 : 0];
  heap.push_back(entry(replaced));
  std::ranges::push_heap(heap, Later{});
}

void Recording::skip_stale(bool backward, const Entry* next) {
  std::vector<Entry>& heap = stale_heaps_[backward ? 1 : 0];
  while (!heap.empty() && (next == nullptr || heap.front() < *next)) {
    left_[heap.front().visit] = events_.size();
    skipped(heap.front().visit);
    std::ranges::pop_heap(heap, Later{});
    heap.pop_back();
  }
}

void Recording::taken(VisitId id) {
  const StoredVisit& visit = visits_[id];
  if (shows_stale_) {
    const Entry next = entry(id);
    skip_stale(visit.backward, &next);
    left_[id] = events_.size();
  }
  ended_[id] = events_.size();
  add(Form::visit, EventKind::take, id);

  Step& step = steps_.back();
  step.visit = id;
  step.node = visit.node;
  step.backward = visit.backward;
  --step.waiting;
  // Under a bound, the key goes up and down all the time. The rise that matters is the bound's.
  reach_level(bound_.value_or(visit.key), visit.backward);
}

void Recording::reach_level(Cost level, bool backward) {
  if (level > std::exchange(last_levels_[backward ? 1 : 0], level)) rises_.push_back(length());
}

void Recording::dropped(VisitId id) {
  cast_off(visits_[id].node);
  ended_[id] = events_.size();
  if (shows_stale_) left_[id] = events_.size();
  add(Form::visit, EventKind::drop, id);
  --steps_.back().waiting;
}

void Recording::bettered(Node goal, Cost cost) {
  bounds_.push_back(events_.size());
  note(EventKind::best, goal, cost);
}

void Recording::cast_off(Node node) {
  Time& latest = cast_off_at_.at(node);
  if (latest != never && (rounds_.empty() || latest > rounds_.back())) return;
  latest = events_.size();
  cast_offs_.push_back(latest);
}

std::vector<Node> Recording::cast_off_by(Time time) const {
  const Time round = round_at(time).value_or(0);
  std::vector<Node> nodes;
  std::uint32_t at =
      count_while(cast_offs_.size(), [&](std::uint32_t each) { return cast_offs_[each] < round; });
  for (; at < cast_offs_.size() && cast_offs_[at] < time; ++at) {
    const StoredEvent& event = events_[cast_offs_[at]];
    nodes.push_back(event.form == Form::visit ? visits_[event.subject].node : event.subject);
  }
  return nodes;
}

std::optional<Cost> Recording::bound_at(Time time) const {
  const auto later = std::ranges::lower_bound(bounds_, time);
  return later == bounds_.begin() ? std::nullopt : std::optional(value(events_[*(later - 1)]));
}

void Recording::passed(EventKind kind, const Visit& offer) {
  if (!keeps_detail()) return;
  if (kind == EventKind::prune) cast_off(offer.node);
  const VisitId id = steps_.back().visit;
  const StoredVisit& current = visits_[id];
  add(Form::offer, kind, offer.node,
      intern({.g = offer.g - current.g,
              .key = offer.key - current.key,
              .parent = offer.parent == id ? no_visit : offer.parent}));
}

Visit Recording::offer(const StoredEvent& event, VisitId current) const {
  const Detail& detail = details_[event.detail];
  const StoredVisit& base = visits_[current];
  return {.g = base.g + detail.g,
          .key = base.key + detail.key,
          .node = event.subject,
          .parent = detail.parent == no_visit ? current : detail.parent,
          .backward = base.backward};
}

void Recording::looked(EventKind kind, Node from, Node to) {
  if (keeps_detail()) add(Form::look, kind, to, from);
}

void Recording::ended(EventKind kind, Node goal, Cost cost) {
  if (kind == EventKind::exhausted) skip_stale(steps_.back().backward, nullptr);
  has_ended_ = true;
  note(kind, goal == no_node ? 0 : goal, cost);
}

bool Recording::keeps_detail() const {
  return !has_ended_ && (is_sweep() || events_.size() < limits::detailed_events);
}

void Recording::add(Form form, EventKind kind, std::uint32_t subject, std::uint32_t detail) {
  events_.add() = {.subject = subject, .kind = kind, .detail = detail, .form = form};
}

void Recording::note(EventKind kind, Node node, Cost value) {
  add(Form::note, kind, node, intern({.g = value}));
}

std::uint32_t Recording::intern(const Detail& detail) {
  constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15U;
  const std::uint64_t hash =
      ((static_cast<std::uint64_t>(detail.g) * scatter) + static_cast<std::uint64_t>(detail.key)) * scatter;
  std::uint32_t& recent = recent_details_[hash >> (64U - recent_bits)];
  if (details_[recent] != detail) {
    recent = details_.size();
    details_.push_back(detail);
  }
  return recent;
}

std::optional<Time> Recording::round_at(Time time) const {
  const auto later = std::ranges::lower_bound(rounds_, time);
  return later == rounds_.begin() ? std::nullopt : std::optional(*(later - 1));
}

VisitId Recording::visit_at(Node node, Time time, std::optional<bool> backward) const {
  const Time round = round_at(time).value_or(0);
  for (VisitId id = newest_visit(node); id != no_visit; id = visits_[id].previous) {
    const StoredVisit& visit = visits_[id];
    if (visit.queued < round) break;
    if (visit.queued < time && backward.value_or(visit.backward) == visit.backward) return id;
  }
  return no_visit;
}

std::uint32_t Recording::peak_waiting(std::uint32_t first, std::uint32_t last) const {
  std::uint32_t peak = 0;
  while (first < last) {
    const bool is_whole_run =
        first % steps_per_peak == 0 && first + steps_per_peak <= std::min(last, length());
    peak = std::max(peak, is_whole_run ? peaks_[first / steps_per_peak] : steps_[first].waiting);
    first += is_whole_run ? steps_per_peak : 1;
  }
  return peak;
}

std::uint32_t Recording::position_of(Time event) const {
  return count_while(steps_.size(), [&](std::uint32_t position) { return steps_[position].begin <= event; }) -
         1;
}

VisitId Recording::visits_by(Time time) const {
  return count_while(visits_.size(), [&](VisitId id) { return visits_[id].queued < time; });
}

Entry Recording::entry(VisitId id) const {
  const StoredVisit& visit = visits_[id];
  Cost rank = visit.key;
  switch (choosing_.discipline) {
  case Discipline::lowest_key:
    break;
  case Discipline::highest_key:
    rank = -visit.key;
    break;
  case Discipline::queue:
    rank = id;
    break;
  case Discipline::stack:
    // The parents of what waits lie along one path, so the latest is the newest.
    rank = visit.parent == no_visit ? 1 : -Cost{visit.parent};
    break;
  }
  return {.key = rank, .tie = order_.tie(visit.g, id, visit.node), .visit = id, .node = visit.node};
}

Rank Recording::rank(VisitId id) const {
  Cost group = 0;
  if (choosing_.grouping == Grouping::latest_parent) group = -Cost{visits_[id].parent};
  if (choosing_.grouping == Grouping::fewest_moves) group = depths_[id];
  return {.group = group, .entry = entry(id)};
}

std::size_t Recording::bytes() const {
  return events_.bytes() + steps_.bytes() + visits_.bytes() + ended_.bytes() + left_.bytes() +
         details_.bytes() + depths_.bytes() + cast_offs_.bytes();
}

} // namespace wayfront
