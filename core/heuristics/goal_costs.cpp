#include "heuristics/goal_costs.hpp"

#include <algorithm>
#include <utility>

namespace wayfront {

std::shared_ptr<GoalCosts> GoalCosts::of(const Plan& plan) {
  const Options& asked = plan.options;
  const World& world = plan.map.world();
  auto& kept = world.goal_costs();
  for (const auto& costs : kept) {
    if (!costs) continue;
    const Options& own = costs->plan_.options;
    if (own.goals == asked.goals && own.rules.diagonals == asked.rules.diagonals &&
        own.rules.corners == asked.rules.corners && own.rules.diagonal_cost == asked.rules.diagonal_cost)
      return costs;
  }
  // With no share in the world, which would otherwise own itself.
  Plan borrowing = plan;
  borrowing.map = Map(std::shared_ptr<const World>(std::shared_ptr<const World>(), &world));
  std::ranges::move_backward(kept.begin(), kept.end() - 1, kept.end());
  return kept.front() = std::make_shared<GoalCosts>(std::move(borrowing));
}

double GoalCosts::prepare(std::uint64_t budget) {
  const std::vector<Node>& goals = plan_.options.goals;
  const std::size_t all = goals.size() * places_;
  costs_.reserve(all);
  while (costs_.size() < all) {
    if (!search_) {
      Plan to_one = plan_;
      to_one.options.goals = {goals[costs_.size() / places_]};
      search_.emplace(std::move(to_one));
    }
    if (!search_->advance(budget)) break;
    for (Node place = 0; place < places_; ++place) {
      const std::optional<Cost> cost = (*search_)[place];
      costs_.push_back(cost.value_or(no_way));
      dearest_ = std::max(dearest_, cost.value_or(0));
    }
    search_.reset();
    if (budget <= places_) break;
    budget -= places_;
  }
  return static_cast<double>(costs_.size()) / static_cast<double>(all);
}

} // namespace wayfront
