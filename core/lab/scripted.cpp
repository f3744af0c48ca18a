#include "lab/scripted.hpp"

#include "spaces/tree_space.hpp"

namespace wayfront {

std::span<const Entry> ScriptedQueue::waiting(const NodeTable& nodes) {
  std::erase_if(entries_, [&](const Entry& entry) { return !nodes.is_waiting(entry); });
  return entries_;
}

Entry ScriptedQueue::pop(const NodeTable& nodes) {
  const std::span<const Entry> entries = waiting(nodes);
  if (popped_ < script_->size()) return *std::ranges::find(entries, (*script_)[popped_++], &Entry::visit);
  return *std::min_element(entries.begin(), entries.end());
}

ScriptedSearch::ScriptedSearch(const Setup& setup, Script script)
    : Search(setup.plan), nodes_(&setup.workspace.forward.nodes), script_(std::move(script)),
      queue_(script_) {
  if (is_listed(setup.plan)) {
    auto listed = start_listed(setup);
    listed_ = listed.get();
    inner_ = std::move(listed);
  } else {
    inner_ = std::make_unique<SteeredLoop>(
        setup.plan, setup.plan.options.tree ? make_tree_space(setup) : make_space(setup.plan),
        setup.workspace.forward, queue_, listener_or_silence(setup.listener));
  }
  advance(0);
}

void ScriptedSearch::advance(std::uint64_t budget) {
  for (; budget > 0 && inner_->status() == Status::running; --budget) {
    if (listed_ != nullptr && listed_->is_between_rounds())
      ++forced_steps_;
    else if (listed_ != nullptr && taken() < script_.size())
      listed_->prefer(script_[static_cast<std::size_t>(taken())]);
    inner_->advance(1);
    count_taken();
  }
  if (listed_ != nullptr) choices_ = listed_->choices();
  while (goals_taken() < inner_->goals_taken()) count_goal_as_taken();
  Silence told_by_the_inner_search;
  if (inner_->status() != Status::running) end(told_by_the_inner_search, inner_->status());
}

void ScriptedSearch::take(VisitId visit) {
  script_.push_back(visit);
  advance(1);
  while (is_running() && listed_ != nullptr && listed_->is_between_rounds()) {
    script_.push_back(no_visit);
    advance(1);
  }
}

} // namespace wayfront
