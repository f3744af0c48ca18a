#include "lab/guarantee.hpp"

#include "plan/algorithm.hpp"
#include "spaces/space.hpp"

namespace wayfront {
namespace {

using Claim = HeuristicChecks::Claim;

/// A goal found on generation costs its parent's f, plus the last move less the parent's h. That is
/// the best if the excess is never above 0, or if it is the same for every parent and f never falls.
bool is_early_test_safe(const Plan& plan, HeuristicChecks& checks) {
  // A tour has no moves backward. Where all cost the same, so does h before the last.
  if (plan.map.tour() != nullptr) return plan.cheapest_move() == plan.dearest_move();
  const auto h = [&](Node node) { return trusted_estimate(plan, false, node); };
  Cost least = std::numeric_limits<Cost>::max();
  Cost most = std::numeric_limits<Cost>::min();
  const auto into_goal = make_space(plan, true);
  for (const Node goal : plan.options.goals) {
    into_goal->for_each_move(goal, no_node, [&](const Move& move) {
      if (plan.is_goal(move.to)) return;
      least = std::min(least, move.cost - h(move.to));
      most = std::max(most, move.cost - h(move.to));
    });
  }
  return most <= 0 || (least == most && checks.holds(Claim::consistent, plan, false));
}

void add_doubts_of_f(const Plan& plan, HeuristicChecks& checks, std::vector<Doubt>& doubts) {
  const Options& options = plan.options;
  const auto holds_each_way = [&](Claim claim) {
    return checks.holds(claim, plan, false) && (!options.bidirectional || checks.holds(claim, plan, true));
  };
  const bool closes_for_good =
      plan.revisit == Revisit::improve && !options.tree && !plan.algorithm->is_tree_search;
  if (!holds_each_way(Claim::admissible))
    doubts.push_back(Doubt::overestimates);
  else if (closes_for_good && !holds_each_way(Claim::consistent))
    doubts.push_back(Doubt::no_reopening);
  if (options.weight > 1 && !holds_each_way(Claim::zero_everywhere)) doubts.push_back(Doubt::weighted);
  if (options.goal_test == GoalTest::generate && !is_early_test_safe(plan, checks))
    doubts.push_back(Doubt::early_goal_test);
}

bool gives_up(const Plan& plan) {
  const SetOf<Option> uses = plan.algorithm->uses;
  return plan.options.depth_limit || uses.contains(Option::beam_width) ||
         (uses.contains(Option::backtrack) && !plan.options.backtrack);
}

} // namespace

Guarantee guarantee_of(const Plan& plan) {
  HeuristicChecks checks;
  return guarantee_of(plan, checks);
}

Guarantee guarantee_of(const Plan& plan, HeuristicChecks& checks) {
  std::vector<Doubt> doubts;
  const bool is_harmless = plan.options.mistake == Mistake::negative_costs && !plan.map.has_negative_cost();
  if (plan.options.mistake && !is_harmless) return {.factor = std::nullopt, .doubts = {Doubt::mistake}};
  switch (plan.algorithm->finds) {
  case Finds::cheapest:
    if (plan.algorithm->sweeps == Sweep::none) add_doubts_of_f(plan, checks, doubts);
    break;
  case Finds::fewest_moves:
    if (plan.cheapest_move() != plan.dearest_move()) doubts.push_back(Doubt::counts_moves);
    break;
  case Finds::some_path:
    doubts.push_back(gives_up(plan) ? Doubt::gives_up : Doubt::ignores_cost);
    break;
  case Finds::near_shortest_line:
    doubts.push_back(Doubt::any_angle);
    break;
  }

  if (doubts.empty()) return {.factor = 1, .doubts = {}};
  const bool is_only_weighted = doubts == std::vector{Doubt::weighted};
  return {.factor = is_only_weighted ? std::optional(plan.options.weight) : std::nullopt, .doubts = doubts};
}

} // namespace wayfront
