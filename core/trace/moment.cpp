#include "trace/moment.hpp"

#include <cmath>
#include <ranges>
#include <utility>

namespace wayfront {
namespace {

std::uint8_t waiting_mark(bool backward) { return backward ? mark::backward_frontier : mark::frontier; }

std::uint8_t expanded_mark(bool backward, unsigned shade) {
  return static_cast<std::uint8_t>((backward ? mark::backward_expanded : mark::expanded) + shade);
}

} // namespace

Moment::Moment(const Recording& recording, std::uint32_t position, std::uint32_t event_count)
    : recording_(&recording), position_(position), time_(recording.end_of(position)), taken_(position),
      waiting_(recording.step(position).waiting) {
  const Time begin = recording.step(position).begin;
  // Takes back the events of this one step that have not happened yet.
  while (time_ - begin > event_count) {
    const EventKind kind = recording.event(--time_).kind;
    if (recording.is_sweep()) continue;
    if (kind == EventKind::take) {
      --taken_;
      ++waiting_;
    }
    if (kind == EventKind::drop) ++waiting_;
    if (kind == EventKind::start || kind == EventKind::discover || kind == EventKind::reopen) --waiting_;
  }
  round_ = recording.round_at(time_).value_or(0);
}

Node Moment::current_node() const {
  const auto& step = recording_->step(taken_);
  return step.visit != no_visit || (recording_->is_sweep() && taken_ > 0) ? step.node : no_node;
}

std::uint32_t Moment::sweeps_begun() const {
  const auto rises = recording_->rises();
  return static_cast<std::uint32_t>(std::ranges::upper_bound(rises, position_) - rises.begin());
}

void Moment::paint_sweep(std::span<std::uint8_t> marks) const {
  const std::uint8_t earlier = expanded_mark(false, mark::shades / 2);
  if (recording_->choosing().sweep == Sweep::pairs) {
    for (std::uint32_t step = 1; step <= position_; ++step)
      marks[recording_->step(step).node] = step == position_ ? mark::frontier : earlier;
    return;
  }
  const std::uint32_t begun = sweeps_begun();
  const Time sweep = begun == 0 ? never : recording_->step(recording_->rises()[begun - 1]).begin;
  for (Node node = 0; node < marks.size(); ++node)
    if (const VisitId id = recording_->visit_at(node, time_); id != no_visit)
      marks[node] = recording_->visit(id).queued >= sweep ? mark::frontier : earlier;
}

std::span<const VisitId> Moment::queue() const {
  if (queue_) return *queue_;
  std::vector<VisitId>& queue = queue_.emplace();
  // The waiting visits are mostly the newest, so the scan can stop once it has them all.
  std::uint32_t missing = recording_->shows_stale() ? never : waiting_;
  for (VisitId id = recording_->visits_by(time_); id-- > 0 && missing > 0;) {
    if (recording_->left(id) < time_) continue;
    queue.push_back(id);
    --missing;
  }
  return queue;
}

std::vector<VisitId> Moment::first_in_queue(std::size_t count) const {
  if (count == 0) return {};
  // Each direction keeps its first `count` entries, with the last of them on top.
  std::array<std::vector<Rank>, 2> heaps;
  for (const VisitId id : queue() | std::views::reverse) {
    std::vector<Rank>& heap = heaps[recording_->visit(id).backward ? 1 : 0];
    const Rank entry = recording_->rank(id);
    if (heap.size() == count) {
      if (heap.front() < entry) continue;
      std::ranges::pop_heap(heap, std::less{});
      heap.pop_back();
    }
    heap.push_back(entry);
    std::ranges::push_heap(heap, std::less{});
  }
  for (std::vector<Rank>& heap : heaps) {
    std::ranges::sort_heap(heap, std::less{});
    std::ranges::reverse(heap);
  }

  std::vector<VisitId> first;
  for (std::uint64_t taken = taken_; first.size() < std::min(count, queue().size());) {
    const std::size_t side = recording_->choosing().is_backward_turn(taken) ? 1 : 0;
    std::vector<Rank>& entries = heaps[heaps[side].empty() ? 1 - side : side];
    first.push_back(entries.back().entry.visit);
    entries.pop_back();
    if (is_waiting(first.back())) ++taken;
  }
  return first;
}

std::vector<VisitId> Moment::visits_of(std::vector<Node> nodes, std::size_t node_count) const {
  for (std::uint32_t& each : nodes) each = each < node_count ? recording_->visit_at(each, time_) : no_visit;
  return nodes;
}

VisitId Moment::one_to_show(VisitId older, VisitId newer) const {
  if (older == no_visit || newer == no_visit) return std::min(older, newer);
  if (older == current() || newer == current()) return current();
  if (!is_waiting(older) || !is_waiting(newer))
    return recording_->ended_at(older) > recording_->ended_at(newer) ? older : newer;
  // Two directions have no order between them, and the node has the older one's mark.
  const bool is_same_side = recording_->visit(older).backward == recording_->visit(newer).backward;
  return is_same_side && recording_->rank(newer) < recording_->rank(older) ? newer : older;
}

std::vector<VisitId> Moment::shown_visits(std::vector<Node> nodes, std::size_t node_count) const {
  if (recording_->is_sweep()) return visits_of(std::move(nodes), node_count);
  // A lookup goes back through all of a node's visits, each of which costs about as much as reading 16 in
  // their order. Where nodes are visited many times over, reading the round's can be far quicker.
  constexpr std::uint64_t lookup_cost = 16;
  const VisitId first = recording_->visits_by(round_);
  const VisitId end = recording_->visits_by(time_);
  const std::uint64_t visits_each = recording_->visits_by(never) / std::max<std::size_t>(node_count, 1);
  std::vector<VisitId> shown;
  if (visits_each > lookup_cost && visits_each * nodes.size() * lookup_cost > end - first) {
    shown.resize(node_count, no_visit);
    for (VisitId id = first; id < end; ++id) {
      VisitId& best = shown[recording_->visit(id).node];
      if (!recording_->was_dropped(id, time_)) best = one_to_show(best, id);
    }
  }
  const auto look_up = [&](Node node) {
    VisitId best = no_visit;
    for (VisitId id = recording_->visit_at(node, time_); id != no_visit && id >= first;
         id = recording_->visit(id).previous)
      if (!recording_->was_dropped(id, time_)) best = one_to_show(id, best);
    return best;
  };
  for (std::uint32_t& each : nodes) {
    if (each >= node_count)
      each = no_visit;
    else
      each = shown.empty() ? look_up(each) : shown[each];
  }
  return nodes;
}

std::vector<Node> Moment::waiting_nodes(bool backward, std::size_t node_count) const {
  std::vector<Node> nodes;
  std::vector<bool> is_listed(node_count);
  for (const VisitId id : queue()) {
    const auto& visit = recording_->visit(id);
    if (visit.backward != backward || is_listed[visit.node] || !is_waiting(id)) continue;
    is_listed[visit.node] = true;
    nodes.push_back(visit.node);
  }
  return nodes;
}

std::uint32_t Moment::end_of_shade(unsigned shade) const {
  const std::uint32_t first = first_step_of_round();
  return first + static_cast<std::uint32_t>(std::uint64_t{taken_ + 1 - first} * (shade + 1) / mark::shades);
}

void Moment::paint(std::span<std::uint8_t> marks) const {
  std::ranges::fill(marks, mark::unseen);
  if (recording_->is_sweep()) {
    paint_sweep(marks);
    return;
  }
  std::uint32_t position = first_step_of_round();
  for (unsigned shade = 0; shade < mark::shades; ++shade) {
    for (const std::uint32_t end = end_of_shade(shade); position < end; ++position) {
      const auto& step = recording_->step(position);
      if (step.visit != no_visit) marks[step.node] = expanded_mark(step.backward, shade);
    }
  }
  for (const VisitId id : queue()) {
    const auto& visit = recording_->visit(id);
    if (is_waiting(id)) marks[visit.node] = waiting_mark(visit.backward);
  }
}

void Moment::paint(std::span<std::uint8_t> marks, std::span<const Node> nodes) const {
  // Looking a visit up costs about as much as painting eight steps in their order, or clearing 256 marks.
  const std::uint64_t lookups =
      nodes.size() + (std::uint64_t{nodes.size()} * recording_->visits_by(never) / marks.size());
  if (recording_->is_sweep() || (taken_ / 8) + (marks.size() / 256) < lookups) {
    paint(marks);
    return;
  }

  std::array<Time, mark::shades> shade_ends{};
  for (unsigned shade = 0; shade < mark::shades; ++shade)
    shade_ends[shade] = recording_->end_of(end_of_shade(shade) - 1);

  for (const Node node : nodes) {
    if (node >= marks.size()) continue;
    // The oldest visit that waits, or else the last to end. That one was taken, or another would follow it.
    Time last = 0;
    VisitId shown = no_visit;
    for (VisitId id = recording_->newest_visit(node); id != no_visit; id = recording_->visit(id).previous) {
      const Time queued = recording_->visit(id).queued;
      if (queued < round_) break;
      const Time ended = std::min(recording_->ended_at(id), time_);
      if (queued >= time_ || ended < last || recording_->was_dropped(id, time_)) continue;
      last = ended;
      shown = id;
    }
    if (shown == no_visit) {
      marks[node] = mark::unseen;
      continue;
    }
    const bool backward = recording_->visit(shown).backward;
    const auto shade = static_cast<unsigned>(std::ranges::upper_bound(shade_ends, last) - shade_ends.begin());
    marks[node] = last == time_ ? waiting_mark(backward) : expanded_mark(backward, shade);
  }
}

void Moment::paint_keys(std::span<float> keys, Unit unit) const {
  std::ranges::fill(keys, NAN);
  if (recording_->is_sweep()) return;
  const double per_unit = unit.number(1);
  for (std::uint32_t position = first_step_of_round(); position <= taken_; ++position) {
    const auto& step = recording_->step(position);
    if (step.visit == no_visit) continue;
    keys[step.node] = static_cast<float>(static_cast<double>(recording_->visit(step.visit).key) * per_unit);
  }
}

} // namespace wayfront
