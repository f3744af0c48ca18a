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
    : Search(setup.plan), nodes_(&setup.workspace.forward.nodes), script_(std::move(script)), queue_(script_),
      loop_(setup.plan, setup.plan.options.tree ? make_tree_space(setup) : make_space(setup.plan),
            setup.workspace.forward, queue_, listener_or_silence(setup.listener)) {
  advance(0);
}

void ScriptedSearch::advance(std::uint64_t budget) {
  loop_.advance(budget);
  while (taken() < loop_.taken()) count_taken();
  if (loop_.took_goal()) count_goal_as_taken();
  Silence told_by_the_loop;
  if (loop_.status() != Status::running) end(told_by_the_loop, loop_.status());
}

void ScriptedSearch::take(VisitId visit) {
  script_.push_back(visit);
  advance(1);
}

} // namespace wayfront
