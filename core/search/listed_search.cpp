#include "search/listed_search.hpp"

#include "heap_sort.hpp"
#include "plan/algorithm.hpp"

#include <algorithm>
#include <limits>

namespace wayfront {

ListedSearch::ListedSearch(const Setup& setup, const Choosing& choosing)
    : Search(setup.plan), plan_(&setup.plan), space_(make_space(setup.plan)),
      listener_(&listener_or_silence(setup.listener)),
      heeds_keys_(choosing.discipline == Discipline::lowest_key) {
  listener_->began(choosing);
}

std::span<const ListedSearch::Waiting> ListedSearch::in_turn() const {
  std::size_t first = list_.size();
  while (first > 0 && is_in_turn(list_[first - 1])) --first;
  return std::span(list_).subspan(first);
}

std::vector<Entry> ListedSearch::choices() const {
  constexpr Cost out_of_turn = std::numeric_limits<Cost>::max();
  std::vector<Entry> entries;
  const auto add = [&](Entry entry, Cost key) {
    entry.key = key;
    entries.insert(std::ranges::upper_bound(entries, entry.visit, {}, &Entry::visit), entry);
  };
  for (const Waiting& entry : list_) {
    const Cost key = heeds_keys_ ? entry.key : 0;
    add(entry, is_in_turn(entry) ? key : out_of_turn);
  }
  for (const Waiting& entry : held_back()) add(entry, out_of_turn);
  return entries;
}

void ListedSearch::prefer(VisitId visit) {
  std::size_t end = list_.size();
  while (end > 0 && list_[end - 1].visit != visit) --end;
  for (; end > 0 && end < list_.size(); ++end) std::swap(list_[end - 1], list_[end]);
}

Visit ListedSearch::start_visit() const {
  const Node start = plan_->options.start;
  return {.g = 0, .key = plan_->order.start_key(plan_->heuristic(start)), .node = start};
}

ListedSearch::Waiting ListedSearch::arrive(EventKind kind, const Visit& visit, std::uint32_t route) {
  const VisitId id = visits_++;
  listener_->queued(kind, visit);
  return {
      {.key = visit.key, .tie = plan_->order.tie(visit.g, id, visit.node), .visit = id, .node = visit.node},
      visit.g,
      route};
}

ListedSearch::Waiting ListedSearch::take() {
  const Waiting entry = list_.back();
  list_.pop_back();
  count_taken();
  listener_->taken(entry.visit);
  return entry;
}

void ListedSearch::put_in_order(std::span<Waiting> entries) { heap_sort(entries, Later{}); }

bool is_listed(const Plan& plan) {
  const Algorithm& algorithm = *plan.algorithm;
  return algorithm.implementation->start_listed != nullptr &&
         (plan.options.depth_limit || !algorithm.uses.contains(Option::depth_limit));
}

std::unique_ptr<ListedSearch> start_listed(const Setup& setup) {
  return setup.plan.algorithm->implementation->start_listed(setup);
}

} // namespace wayfront
