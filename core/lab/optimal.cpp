#include "lab/optimal.hpp"

#include "plan/algorithm.hpp"
#include "world/tour.hpp"

namespace wayfront {
namespace {

constexpr std::string_view with_estimate = "astar";
constexpr std::string_view without_estimate = "dijkstra";
constexpr std::string_view with_negative_costs = "bellman-ford";

void remove_doubt(Doubt doubt, const Plan& plan, Options& options) {
  const std::string_view safe_heuristic = plan.options.heuristic == "auto" ? "zero" : "auto";
  switch (doubt) {
  case Doubt::counts_moves:
    options.algorithm = without_estimate;
    break;
  case Doubt::ignores_cost:
  case Doubt::any_angle:
  case Doubt::gives_up:
    options.algorithm = options.goals.empty() ? without_estimate : with_estimate;
    break;
  case Doubt::overestimates:
    options.heuristic = safe_heuristic;
    break;
  case Doubt::weighted:
    options.weight = 1;
    break;
  case Doubt::early_goal_test:
    options.goal_test = GoalTest::expand;
    break;
  case Doubt::no_reopening:
    if (plan.algorithm->uses.contains(Option::reopen))
      options.reopen = true;
    else
      options.heuristic = safe_heuristic;
    break;
  case Doubt::mistake:
    options.mistake.reset();
    if (plan.map.has_negative_cost()) options.algorithm = with_negative_costs;
    break;
  }
}

} // namespace

Options as_plain_astar(Options options) {
  options.algorithm = with_estimate;
  options.weight = 1;
  options.bidirectional = false;
  options.tree = false;
  options.mistake.reset();
  return options;
}

Options cheapest_options(const Map& map, Options options) {
  options = as_plain_astar(std::move(options));
  // On a graph, `auto` may be the nodes' own h, which can be wrong.
  if ((map.grid() == nullptr && options.visit == Visiting::any) || options.goals.empty())
    options.algorithm = without_estimate;
  if (map.has_negative_cost()) options.algorithm = with_negative_costs;
  options.heuristic = "auto";
  options.ties = Ties::deepest;
  options.goal_test = GoalTest::expand;
  options.storage = Storage::list;
  options.show_stale = false;
  options.limit.reset();
  if (map.world().boards() != nullptr && !options.goals.empty()) {
    // A* could fill the memory where IDA* needs none. Either may stop at its default limit.
    options.algorithm = map.world().is_vast() ? "ida" : with_estimate;
    options.heuristic = "conflicts";
  }
  return options;
}

std::optional<Options> remedy(const Plan& plan, std::vector<Doubt> doubts, Options asked,
                              HeuristicChecks& checks) {
  if (doubts.empty()) return std::nullopt;
  // One change can uncover another doubt, so each proposal is judged in its turn.
  Result<Plan> proposal = plan;
  const Map& map = plan.map.tour() != nullptr ? plan.map.tour()->by_places().map : plan.map;
  for (std::size_t round = 0; round < doubt_names.size(); ++round) {
    for (const Doubt doubt : doubts) remove_doubt(doubt, *proposal, asked);
    proposal = make_plan(map, asked);
    if (!proposal) {
      // The new algorithm reads an option that the old one ignored, and that option is bad.
      asked.heuristic = "zero";
      asked.weight = 1;
      asked.goal_test = GoalTest::expand;
      return asked;
    }
    doubts = guarantee_of(*proposal, checks).doubts;
    if (doubts.empty()) return asked;
  }
  return std::nullopt;
}

} // namespace wayfront
