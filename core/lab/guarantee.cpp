#include "lab/guarantee.hpp"

#include "lab/true_costs.hpp"
#include "plan/algorithm.hpp"
#include "spaces/space.hpp"

namespace wayfront {
namespace {

/// The h that one direction of a search really trusts: a weight below 1 can make a bad one safe.
class TrustedEstimate {
public:
  TrustedEstimate(const Plan& plan, bool backward)
      : plan_(&plan), heuristic_(&plan.heuristic_for(backward)), backward_(backward) {}

  Cost operator()(Node node) const {
    const Cost h = (*heuristic_)(node);
    return std::min(h, plan_->order.weighted(h));
  }

  [[nodiscard]] bool exceeds(Node node, Cost bound) const {
    return (*this)(node) > bound + heuristic_->rounding_slack(bound);
  }

  [[nodiscard]] bool is_admissible() const {
    if (heuristic_->is_surely_consistent()) return true;
    // Any route to a goal bounds the true cost from above, so the first one below h settles it.
    struct Check final : Listener {
      const TrustedEstimate* h = nullptr;
      bool is_violated = false;
      void queued(EventKind /*kind*/, const Visit& visit) override {
        is_violated |= h->exceeds(visit.node, visit.g);
      }
    } check;
    check.h = this;
    TrueCosts costs(*plan_, backward_, &check);
    constexpr std::uint64_t slice = 64;
    while (!check.is_violated && !costs.advance(slice)) {
    }
    return !check.is_violated;
  }

  [[nodiscard]] bool is_consistent() const {
    if (heuristic_->is_surely_consistent()) return true;
    const auto space = make_space(*plan_, backward_);
    bool holds = true;
    for (Node node = 0; holds && node < plan_->map.size(); ++node)
      if (!plan_->map.is_wall(node))
        space->for_each_move(
            node, no_node, [&](const Move& move) { holds &= !exceeds(node, move.cost + (*this)(move.to)); });
    return holds;
  }

private:
  const Plan* plan_;
  const Heuristic* heuristic_;
  bool backward_;
};

/// A goal found on generation costs its parent's f, plus the last move less the parent's h. That is
/// the best if the excess is never above 0, or if it is the same for every parent and f never falls.
bool is_early_test_safe(const Plan& plan) {
  const TrustedEstimate h(plan, false);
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
  return most <= 0 || (least == most && h.is_consistent());
}

void add_doubts_of_f(const Plan& plan, std::vector<Doubt>& doubts) {
  const Options& options = plan.options;
  const auto holds_each_way = [&](bool (TrustedEstimate::*test)() const) {
    return (TrustedEstimate(plan, false).*test)() &&
           (!options.bidirectional || (TrustedEstimate(plan, true).*test)());
  };
  const bool closes_for_good =
      plan.revisit == Revisit::improve && !options.tree && !plan.algorithm->is_tree_search;
  if (!holds_each_way(&TrustedEstimate::is_admissible))
    doubts.push_back(Doubt::overestimates);
  else if (closes_for_good && !holds_each_way(&TrustedEstimate::is_consistent))
    doubts.push_back(Doubt::no_reopening);
  if (options.weight > 1 && std::max(plan.heuristic.largest(), plan.backward_heuristic.largest()) > 0)
    doubts.push_back(Doubt::weighted);
  if (options.goal_test == GoalTest::generate && !is_early_test_safe(plan))
    doubts.push_back(Doubt::early_goal_test);
}

} // namespace

Guarantee guarantee_of(const Plan& plan) {
  std::vector<Doubt> doubts;
  const Priority priority = plan.order.priority;
  if (plan.algorithm->is_any_angle)
    doubts.push_back(Doubt::any_angle);
  else if (priority == Priority::h || priority == Priority::most_moves)
    doubts.push_back(Doubt::ignores_cost);
  else if (priority != Priority::fewest_moves)
    add_doubts_of_f(plan, doubts);
  else if (plan.cheapest_move() != plan.dearest_move())
    doubts.push_back(Doubt::counts_moves);

  if (doubts.empty()) return {.factor = 1, .doubts = {}};
  const bool is_only_weighted = doubts == std::vector{Doubt::weighted};
  return {.factor = is_only_weighted ? std::optional(plan.options.weight) : std::nullopt, .doubts = doubts};
}

} // namespace wayfront
