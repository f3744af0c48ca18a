#include "algorithms/sweeping.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace wayfront {

Sweeping::Sweeping(const Setup& setup, Sweep sweep)
    : Search(setup.plan), plan_(&setup.plan), listener_(&listener_or_silence(setup.listener)),
      labels_(setup.plan.map.size()) {
  listener_->began({.sweep = sweep});
  if (plan_->options.start != no_node) relabel(plan_->options.start, 0, no_node);
}

void Sweeping::relabel(Node node, Cost g, Node parent) {
  EventKind kind = labels_[node].g == no_route ? EventKind::discover : EventKind::improve;
  if (parent == no_node) kind = EventKind::start;
  listener_->queued(
      kind, {.g = g, .key = g, .node = node, .parent = parent == no_node ? no_visit : labels_[parent].visit});
  labels_[node] = {.g = g, .parent = parent, .visit = visits_++};
}

std::vector<Node> Sweeping::path() const {
  std::vector<Node> route;
  for (Node node = goal_; node != no_node; node = labels_[node].parent) route.push_back(node);
  std::ranges::reverse(route);
  return route;
}

std::vector<Branch> Sweeping::branches() const {
  std::vector<Branch> branches;
  if (status() != Status::complete) return branches;
  std::vector<bool> is_listed(labels_.size());
  for (Node leaf = 0; leaf < labels_.size(); ++leaf) {
    if (labels_[leaf].g == no_route) continue;
    const auto older = static_cast<std::ptrdiff_t>(branches.size());
    for (Node node = leaf; node != no_node && !is_listed[node]; node = labels_[node].parent) {
      is_listed[node] = true;
      branches.push_back({.node = node, .parent = labels_[node].parent});
    }
    std::reverse(branches.begin() + older, branches.end());
  }
  return branches;
}

void Sweeping::end_at_cheapest_goal() {
  Cost cheapest = no_route;
  for (const Node goal : plan_->options.goals) {
    if (labels_[goal].g >= cheapest) continue;
    cheapest = labels_[goal].g;
    goal_ = goal;
  }
  if (goal_ != no_node)
    end(*listener_, Status::found, goal_, cheapest);
  else
    end(*listener_, plan_->options.goals.empty() ? Status::complete : Status::no_path);
}

void Sweeping::end_in_cycle(std::vector<Node> cycle) {
  // From its first node in the map's order, wherever it was entered.
  std::ranges::rotate(cycle, std::ranges::min_element(cycle));
  cycle_ = cycle;
  cycle.push_back(cycle.front());
  end(*listener_, Status::negative_cycle, cycle.front(), plan_->map.world().cost_along(cycle).straight);
}

} // namespace wayfront
