#include "lab/check/listed_run.hpp"

#include "plan/algorithm.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wayfront {

ListedRun::ListedRun(const Plan& plan, const std::optional<std::vector<Spot>>& order, Choices& choices,
                     Logging logging)
    : plan_(&plan), order_(&order), choices_(&choices), logging_(logging), goes_on_(goes_on_after_goal(plan)),
      hides_goals_(order && std::ranges::none_of(*order, [&](Spot spot) { return plan.is_goal(spot); })) {
  search_ = start_listed({.plan = plan, .workspace = workspace_, .listener = this});
  search_->consult(*this);
}

std::span<const Spot> ListedRun::rest() const {
  return *order_ ? std::span(**order_).subspan(entries_) : std::span<const Spot>();
}

std::vector<VisitId> ListedRun::allowed() const {
  if (!is_running()) return {};
  if (search_->is_between_rounds()) return {static_cast<VisitId>(notes_.size())};
  // Programs differ in the order in which they go through a beam's level, and nothing depends on it.
  const bool is_by_h = plan_->algorithm->uses.contains(Option::backtrack);
  const auto group = search_->in_turn();
  std::vector<VisitId> visits;
  for (std::size_t end = group.size(); end > 0 && (!is_by_h || group[end - 1].key == group.back().key); --end)
    visits.push_back(group[end - 1].visit);
  return visits;
}

bool ListedRun::advance() {
  if (pass_over_pruned()) return true;
  const std::vector<VisitId> visits = allowed();
  if (visits.empty() || sighted_ != no_visit) return false;
  if (!*order_) {
    take(visits[choices_->pick(static_cast<std::uint32_t>(visits.size()))]);
    return true;
  }

  const std::span<const Spot> next = rest();
  std::vector<VisitId> fitting;
  for (const VisitId visit : visits)
    if (!next.empty() && note(visit).node == next.front()) fitting.push_back(visit);
  // A beam may hold several paths to one node. All get their turn, unless it is a goal.
  if (!fitting.empty() && !plan_->is_goal(next.front())) fitting.resize(1);
  const std::size_t logged = fitting.size();
  if (goes_on_ ? hides_goals_ : next.empty())
    for (const VisitId visit : visits)
      if (plan_->is_goal(note(visit).node)) fitting.push_back(visit);
  if (fitting.empty()) return stop_on_sight();

  const std::uint32_t chosen = choices_->pick(static_cast<std::uint32_t>(fitting.size()));
  entries_ += chosen < logged ? 1 : 0;
  lacks_goal_ |= chosen >= logged;
  take(fitting[chosen]);
  return true;
}

void ListedRun::take(VisitId visit) {
  first_of_step_ = static_cast<VisitId>(notes_.size());
  script_.push_back(visit);
  search_->prefer(visit);
  search_->advance(1);
}

bool ListedRun::pass_over_pruned() {
  const std::span<const Spot> next = rest();
  if (next.empty() || spares_.empty()) return false;
  // What lies under a waiting entry cannot come off the stack before it.
  const auto group = search_->in_turn();
  const std::uint32_t least = group.empty() ? 0 : note(group.back().visit).depth;
  for (std::size_t end = spares_.size(); end > 0 && spares_[end - 1].depth >= least; --end) {
    if (spares_[end - 1].node != next.front()) continue;
    spares_.erase(spares_.begin() + static_cast<std::ptrdiff_t>(end - 1));
    ++entries_;
    logs_pruned_ = true;
    return true;
  }
  return false;
}

bool ListedRun::stop_on_sight() {
  const std::span<const Spot> next = rest();
  for (VisitId visit = first_of_step_; visit < notes_.size() && next.size() <= 1 && !goes_on_; ++visit) {
    const Node node = notes_[visit].node;
    if (!plan_->is_goal(node) || (!next.empty() && next.front() != node)) continue;
    entries_ += static_cast<std::uint32_t>(next.size());
    sighted_ = visit;
    break;
  }
  return false;
}

bool ListedRun::is_whole() const {
  if (sighted_ != no_visit) return true;
  const std::span<const Spot> left = rest();
  // A goal that ended the search on sight may be logged or not.
  const bool is_last_goal = left.size() == 1 && plan_->options.goal_test == GoalTest::generate &&
                            search_->status() == Status::found && left.front() == search_->path().back();
  return !is_running() && (left.empty() || is_last_goal);
}

std::vector<Node> ListedRun::path() const {
  if (search_->status() == Status::found) return search_->path();
  std::vector<Node> path;
  for (VisitId visit = sighted_; visit != no_visit; visit = parents_[visit])
    path.push_back(notes_[visit].node);
  std::ranges::reverse(path);
  return path;
}

bool ListedRun::hangs_on_rounding() const {
  if (!best_ || !has_fractions_) return false;
  const auto is_level = [&](Cost key) { return std::abs(key - *best_) <= *best_ / 10'000'000; };
  const Note* pruned = rest().empty() ? nullptr : note_of(rest().front());
  return (pruned != nullptr && !pruned->waits && is_level(pruned->key)) ||
         std::ranges::any_of(search_->in_turn(), is_level, &Entry::key);
}

const ListedRun::Note* ListedRun::note_of(Node node) const {
  for (std::size_t at = notes_.size(); at-- > 0;)
    if (notes_[at].node == node && notes_[at].waits) return &notes_[at];
  for (std::size_t at = cast_offs_.size(); at-- > 0;)
    if (cast_offs_[at].node == node) return &cast_offs_[at];
  return nullptr;
}

void ListedRun::queued(EventKind /*kind*/, const Visit& visit) {
  const Cost one = plan_->map.unit().one();
  has_fractions_ |= visit.g % one != 0 || visit.key % one != 0;
  notes_.push_back({.node = visit.node,
                    .g = visit.g,
                    .key = visit.key,
                    .depth = visit.parent == no_visit ? 0 : notes_[visit.parent].depth + 1,
                    .queued_at = entries_,
                    .waits = true});
  parents_.push_back(visit.parent);
}

void ListedRun::taken(VisitId visit) {
  notes_[visit].waits = false;
  while (!spares_.empty() && spares_.back().depth > notes_[visit].depth) spares_.pop_back();
}

void ListedRun::dropped(VisitId visit) {
  notes_[visit].waits = false;
  cast_off(notes_[visit], Logging::drops);
}

void ListedRun::passed(EventKind kind, const Visit& offer) {
  if (kind == EventKind::prune)
    cast_off({.node = offer.node, .g = offer.g, .key = offer.key, .depth = notes_[offer.parent].depth + 1},
             Logging::prunes);
}

void ListedRun::cast_off(Note note, Logging logged_from) {
  note.cast_off_at = entries_;
  cast_offs_.push_back(note);
  if (logging_ >= logged_from)
    spares_.insert(std::ranges::upper_bound(spares_, note.depth, {}, &Note::depth), note);
}

void ListedRun::settle(std::span<ListedSearch::Waiting> tied, std::size_t kept) {
  const auto width = static_cast<std::size_t>(plan_->options.beam_width);
  const std::span<const Spot> level = rest().first(std::min(width, rest().size()));
  // Keeps one more entry, if any passes a test.
  const auto keep = [&](const auto& test) {
    std::vector<std::size_t> fitting;
    for (std::size_t at = tied.size(); at-- > 0;)
      if (test(tied[at].node)) fitting.push_back(at);
    if (fitting.empty() || kept == 0) return;
    std::swap(tied[fitting[choices_->pick(static_cast<std::uint32_t>(fitting.size()))]], tied.back());
    tied = tied.first(tied.size() - 1);
    --kept;
  };
  for (const Spot spot : level) keep([&](Node node) { return node == spot; });
  if (*order_ && level.size() < width) keep([&](Node node) { return plan_->is_goal(node); });
  while (!*order_ && kept > 0) keep([](Node /*node*/) { return true; });
}

} // namespace wayfront
