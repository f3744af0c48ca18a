// Options in, and a plan or its answer out.
#include "handles.hpp"
#include "lab/guarantee.hpp"
#include "lab/mistakes.hpp"
#include "plan/algorithm.hpp"
#include "spaces/space.hpp"

#include <cmath>
#include <utility>

namespace wayfront::bindings {
namespace {

/// The order of web/engine/request.ts. One array crosses many times faster than an object.
enum Field : std::uint8_t {
  start,
  goals_fit_given_h,
  bidirectional,
  weight,
  diagonals,
  corners,
  diagonal_cost,
  node_order,
  ties,
  goal_test,
  reopen,
  tree,
  count_goal,
  limit,
  storage,
  show_stale,
  first_direction,
  first_goal = first_direction + all_directions,
};

Options unpack(std::string algorithm, std::string heuristic, const NumberList& packed) {
  const std::vector<double> numbers = copy(Numbers(packed));
  const auto whole = [&](std::size_t field) { return static_cast<std::int32_t>(numbers[field]); };
  const auto flag = [&](Field field) { return numbers[field] != 0; };
  Options options{
      .start = static_cast<Node>(whole(start)),
      .goals_fit_given_h = flag(goals_fit_given_h),
      .algorithm = std::move(algorithm),
      .bidirectional = flag(bidirectional),
      .heuristic = std::move(heuristic),
      .weight = numbers[weight],
      .rules = {.diagonals = flag(diagonals),
                .corners = static_cast<Corners>(whole(corners)),
                .diagonal_cost = numbers[diagonal_cost]},
      .node_order = static_cast<NodeOrder>(whole(node_order)),
      .ties = static_cast<Ties>(whole(ties)),
      .goal_test = static_cast<GoalTest>(whole(goal_test)),
      .reopen = flag(reopen),
      .tree = flag(tree),
      .count_goal = flag(count_goal),
      .storage = static_cast<Storage>(whole(storage)),
      .show_stale = flag(show_stale),
  };
  if (numbers[limit] >= 0) options.limit = static_cast<std::uint64_t>(numbers[limit]);
  for (std::size_t at = 0; at < all_directions; ++at)
    options.rules.order[at] = static_cast<Direction>(whole(first_direction + at));
  for (std::size_t at = first_goal; at < numbers.size(); ++at)
    options.goals.push_back(static_cast<Node>(whole(at)));
  return options;
}

/// With no algorithm, the plan serves only to list moves.
Result<Plan> plan_for(const MapHandle& map, std::string algorithm, std::string heuristic,
                      const std::string& mistake, const NumberList& packed) {
  const auto make = algorithm.empty() ? make_movement_plan : make_plan;
  Result<Plan> plan = make(*map.map, unpack(std::move(algorithm), std::move(heuristic), packed));
  if (plan && !mistake.empty()) plan = with_mistake(std::move(*plan), mistake);
  return plan;
}

std::unique_ptr<PlanHandle> plan_handle(const MapHandle& map, std::string algorithm, std::string heuristic,
                                        const std::string& mistake, const NumberList& packed) {
  return std::make_unique<PlanHandle>(
      plan_for(map, std::move(algorithm), std::move(heuristic), mistake, packed));
}

/// Plans and searches in one call, because a handle costs more than a short search. The answer is empty
/// if there is no such plan, and `makePlan` then says why.
Numbers plan_and_solve(MapHandle& map, std::string algorithm, std::string heuristic,
                       const std::string& mistake, const NumberList& packed) {
  const Result<Plan> plan = plan_for(map, std::move(algorithm), std::move(heuristic), mistake, packed);
  return plan ? hand_over(solve(*plan, map.workspace)) : hand_over(std::vector<double>());
}

/// What the plan made of the options that an algorithm may not use.
struct Effective {
  std::string algorithm;
  std::string estimate;
  double estimate_scale;
  bool uses_heuristic;
  double weight;
  int corners;
  int ties;
  int goal_test;
  bool reopen;
  bool tree;
  double limit;
};

Effective effective(const PlanHandle& handle) {
  const Plan& plan = *handle.plan;
  const Options& options = plan.options;
  return {
      .algorithm = options.algorithm,
      .estimate = std::string(estimate_names[std::to_underlying(plan.heuristic.estimate())]),
      .estimate_scale = plan.heuristic.scale(),
      .uses_heuristic = plan.algorithm->uses_heuristic,
      .weight = options.weight,
      .corners = std::to_underlying(options.rules.corners),
      .ties = std::to_underlying(options.ties),
      .goal_test = std::to_underlying(options.goal_test),
      .reopen = options.reopen,
      .tree = options.tree,
      .limit = options.limit ? static_cast<double>(*options.limit) : -1,
  };
}

/// The factor, or NaN, then the doubts.
Numbers guarantee(const PlanHandle& handle) {
  const Guarantee guarantee = guarantee_of(*handle.plan);
  std::vector<double> numbers{guarantee.factor.value_or(NAN)};
  for (const Doubt doubt : guarantee.doubts) numbers.push_back(std::to_underlying(doubt));
  return hand_over(std::move(numbers));
}

/// Node and cost for each move.
Numbers moves(const PlanHandle& handle, Node from) {
  const Plan& plan = *handle.plan;
  std::vector<double> numbers;
  if (from < plan.map.size() && !plan.map.is_wall(from))
    make_space(plan)->for_each_move(from, no_node, [&](const Move& move) {
      numbers.push_back(move.to);
      numbers.push_back(plan.map.unit().number(move.cost));
    });
  return hand_over(std::move(numbers));
}

} // namespace

EMSCRIPTEN_BINDINGS(plan) {
  emscripten::value_object<Effective>("Effective")
      .field("algorithm", &Effective::algorithm)
      .field("estimate", &Effective::estimate)
      .field("estimateScale", &Effective::estimate_scale)
      .field("usesHeuristic", &Effective::uses_heuristic)
      .field("weight", &Effective::weight)
      .field("corners", &Effective::corners)
      .field("ties", &Effective::ties)
      .field("goalTest", &Effective::goal_test)
      .field("reopen", &Effective::reopen)
      .field("tree", &Effective::tree)
      .field("limit", &Effective::limit);
  emscripten::class_<PlanHandle>("PlanHandle")
      .function(
          "error", +[](const PlanHandle& handle) { return error_of(handle.plan); })
      .function("effective", &effective)
      .function("guarantee", &guarantee)
      .function("moves", &moves);
  emscripten::function("makePlan", &plan_handle);
  emscripten::function("solve", &plan_and_solve);
}

} // namespace wayfront::bindings
