#include "trace/search_tree.hpp"

#include "heap_sort.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <ranges>
#include <utility>

namespace wayfront {
namespace {

using Form = Recording::Form;

/// How many children one opening shows.
constexpr std::size_t family = 12;
/// A seek that changes more than one link in so many is quicker counted afresh.
constexpr std::uint32_t far_share = 8;

/// A goal can have several visits. The one that was found has the cost, and was taken if any such was.
VisitId found_visit(const Timeline& timeline, const Recording::StoredEvent& found, VisitId first) {
  const Recording& recording = timeline.recording();
  VisitId best = no_visit;
  int best_score = -1;
  for (VisitId id = recording.newest_visit(found.subject); id != no_visit && id >= first;
       id = recording.visit(id).previous) {
    const int score =
        (recording.visit(id).g == recording.value(found) ? 2 : 0) + (timeline.taken_at(id) ? 1 : 0);
    if (score <= best_score) continue;
    best = id;
    best_score = score;
  }
  return best;
}

} // namespace

void SearchTree::read_to(const Recording& recording, Time time) {
  const auto add = [&](VisitId from) {
    const Index parent = index_of(from);
    const Index elder = links_[parent].last_child;
    const Index root = parent == 0 ? links_.size() : links_[parent].root;
    if (parent == 0) totals_.resize(root + 1);
    links_[parent].last_child = links_.size();
    links_.push_back({.event = read_,
                      .parent = parent,
                      .last_child = 0,
                      .elder_sibling = elder,
                      .root = root,
                      .size = 0,
                      .owed = 0,
                      .is_shown = false});
  };
  if (const Time round = recording.round_at(time).value_or(0); round != round_) {
    *this = {};
    round_ = read_ = round;
    first_visit_ = recording.visits_by(round);
    links_.push_back({});
  }
  for (; read_ < time; ++read_) {
    const auto& event = recording.event(read_);
    if (event.kind == EventKind::take) {
      taken_ = event.subject;
    } else if (event.kind == EventKind::meet) {
      meeting_ = event.subject;
    } else if (event.kind == EventKind::prune) {
      add(recording.offer(event, taken_).parent);
    } else if (event.form == Form::visit && recording.visit(event.subject).queued == read_) {
      of_visit_.push_back(links_.size());
      add(recording.visit(event.subject).parent);
    }
  }
}

void SearchTree::count_to(Index end) {
  const Index low = std::min(counted_, end);
  const Index high = std::max(counted_, end);
  const std::int32_t change = counted_ < end ? 1 : -1;
  const bool is_far = high - low > high / far_share;
  counted_ = end;
  for (Index at = low; at < high; ++at) {
    totals_[links_[at].root] += change;
    if (!is_far) owe(at, change);
  }
  if (!is_far) return;
  for (const Index at : owing_) links_[at].owed = 0;
  owing_.clear();
  for (Index at = 0; at < links_.size(); ++at) links_[at].size = at < end ? 1 : 0;
  for (Index at = end - 1; at > 0; --at) links_[links_[at].parent].size += links_[at].size;
}

void SearchTree::owe(Index index, std::int32_t change) {
  if (index == 0 || change == 0) return;
  if (links_[index].owed == 0) {
    owing_.push_back(index);
    std::ranges::push_heap(owing_);
  }
  links_[index].owed += change;
}

void SearchTree::settle(Index first) {
  while (!owing_.empty() && owing_.front() >= first) {
    Link& link = links_[owing_.front()];
    std::ranges::pop_heap(owing_);
    owing_.pop_back();
    link.size += link.owed;
    owe(link.parent, std::exchange(link.owed, 0));
  }
}

SearchTree::Index SearchTree::index_of(VisitId visit) const {
  return visit == no_visit || visit < first_visit_ ? 0 : of_visit_[visit - first_visit_];
}

std::vector<SearchTree::Index> SearchTree::path_ends(const Timeline& timeline, const Moment& moment) const {
  const Recording& recording = timeline.recording();
  const Time time = moment.time();
  if (time == 0 || recording.event(time - 1).kind != EventKind::found) return {index_of(moment.current())};
  if (meeting_ == no_node) return {index_of(found_visit(timeline, recording.event(time - 1), first_visit_))};
  return {index_of(recording.visit_at(meeting_, time, false)),
          index_of(recording.visit_at(meeting_, time, true))};
}

void SearchTree::show(Index index) {
  if (index == 0 || links_[index].is_shown) return;
  links_[index].is_shown = true;
  shown_.push_back(index);
}

void SearchTree::show_children(Index parent, std::size_t most) {
  std::vector<Index> hidden;
  for (Index at = links_[parent].last_child; at != 0; at = links_[at].elder_sibling)
    if (at < counted_ && !links_[at].is_shown) hidden.push_back(at);
  for (; most > 0 && !hidden.empty(); --most, hidden.pop_back()) show(hidden.back());
}

void SearchTree::spread(std::size_t first, std::size_t most) {
  for (std::size_t at = first; at < shown_.size() && shown_.size() < most; ++at)
    show_children(shown_[at], family);
}

TreeNode SearchTree::node_at(const Recording& recording, Index index, Time time) const {
  const Link& link = links_[index];
  const auto& event = recording.event(link.event);
  TreeNode node;
  node.id = link.event;
  if (event.form == Form::visit) {
    const auto& visit = recording.visit(event.subject);
    node.route = {.g = visit.g, .key = visit.key, .node = visit.node, .backward = visit.backward};
    if (recording.ended_at(event.subject) < time) node.ended = recording.ended_at(event.subject);
  } else {
    node.route = recording.offer(event, recording.step(recording.position_of(link.event)).visit);
  }
  std::int32_t below = link.size - 1;
  for (Index at = link.last_child; at != 0; at = links_[at].elder_sibling)
    if (links_[at].is_shown) below -= links_[at].size;
  node.hidden_below = static_cast<std::uint32_t>(below);
  if (links_[link.parent].is_shown) {
    node.parent = links_[link.parent].event;
  } else {
    node.hidden_above = static_cast<std::uint32_t>(totals_[link.root] - link.size);
  }
  return node;
}

TreePart SearchTree::part(const Timeline& timeline, const Moment& moment, const TreeWindow& window) {
  const Recording& recording = timeline.recording();
  read_to(recording, moment.time());
  const auto indices = std::views::iota(Index{1}, links_.size());
  const auto is_past = [&](Index at) { return links_[at].event < moment.time(); };
  count_to(1 + static_cast<Index>(std::ranges::partition_point(indices, is_past) - indices.begin()));
  const bool is_whole = counted_ - 1 <= window.most;

  shown_.clear();
  std::vector<Index> ends = path_ends(timeline, moment);
  const auto show_line = [&](Index at) {
    for (std::uint32_t up = 0; at != 0 && (is_whole || up <= window.above); at = links_[at].parent, ++up)
      show(at);
  };
  for (const Index end : ends) show_line(end);
  const std::size_t on_path = shown_.size();
  // The other half of a search from both ends is shown where it last was.
  if (ends.size() == 1 && moment.taken() > 1) {
    const auto& before = recording.step(moment.taken() - 1);
    if (before.backward != recording.step(moment.taken()).backward) {
      ends.push_back(index_of(before.visit));
      show_line(ends.back());
    }
  }
  const std::size_t lines = shown_.size();
  // A tree that is entered part of the way down does not show its root as well.
  for (Index& end : ends) end = links_[end].root;
  for (Index root = links_[0].last_child; root != 0; root = links_[root].elder_sibling)
    if (root < counted_ && std::ranges::find(ends, root) == ends.end() && shown_.size() < lines + window.most)
      show(root);

  if (is_whole) {
    for (Index at = 1; at < counted_; ++at) show(at);
  } else {
    const std::size_t tops = shown_.size();
    for (std::size_t at = 0; at < tops; ++at) show_children(shown_[at], family);
    spread(tops, window.most);
  }
  for (const Time id : window.opened) {
    const auto opened = std::ranges::find(shown_, id, [&](Index at) { return links_[at].event; });
    if (opened == shown_.end()) continue;
    const std::size_t first = shown_.size();
    show_children(*opened, family);
    spread(first, first + family);
  }

  const std::vector<Index> path(shown_.begin(), shown_.begin() + static_cast<std::ptrdiff_t>(on_path));
  heap_sort(shown_);
  if (!shown_.empty()) settle(shown_.front());
  TreePart part{.nodes = {}, .total = counted_ - 1};
  for (const Index at : shown_) {
    TreeNode& node = part.nodes.emplace_back(node_at(recording, at, moment.time()));
    node.is_current = at == index_of(moment.current());
    node.is_on_path = std::ranges::find(path, at) != path.end();
  }
  for (const Index at : shown_) links_[at].is_shown = false;
  return part;
}

} // namespace wayfront
