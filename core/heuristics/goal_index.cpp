#include "heuristics/goal_index.hpp"

namespace wayfront {

GoalIndex::GoalIndex(const PlaneWorld& world, std::span<const Node> goals) {
  goals_.reserve(goals.size());
  for (const Node goal : goals) goals_.push_back(world.position(goal));
  if (!root().is_leaf()) build(root());
}

void GoalIndex::build(Branch branch) {
  const auto run = std::span(goals_).subspan(branch.first, branch.end - branch.first);
  Box box = Box::at(run.front());
  for (const Position goal : run) box = box.with(Box::at(goal));
  boxes_.resize(std::max(boxes_.size(), branch.number + 1));
  boxes_[branch.number] = box;
  if (branch.is_leaf()) return;

  const auto longer_side = box.x.high - box.x.low > box.y.high - box.y.low ? &Position::x : &Position::y;
  std::ranges::nth_element(run, run.begin() + (std::ssize(run) / 2), {}, longer_side);
  build(branch.lower());
  build(branch.upper());
}

} // namespace wayfront
