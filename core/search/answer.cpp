#include "search/answer.hpp"

#include "plan/algorithm.hpp"
#include "world/tour.hpp"

#include <cmath>

namespace wayfront {
namespace {

double real_cost(RouteCost cost, const Plan& plan) {
  const Unit unit = plan.map.unit();
  const double factor = plan.options.rules.diagonal_cost;
  if (factor == std::numbers::sqrt2)
    return unit.number(cost.straight) + (factor * unit.number(cost.diagonal));
  return unit.number(cost.straight + Factor(factor).times_up(cost.diagonal));
}

double length_of(std::span<const Node> path, const Grid& grid) {
  double length = 0;
  for (std::size_t at = 1; at < path.size(); ++at) {
    const Point line = grid.point(path[at]) - grid.point(path[at - 1]);
    length += std::sqrt((line.x * line.x) + (line.y * line.y));
  }
  return length;
}

void add_reached(Answer& answer, std::span<const Branch> branches, const Plan& plan) {
  std::vector<RouteCost> costs(plan.map.size());
  std::vector<bool> listed(plan.map.size());
  for (const Branch branch : branches) {
    if (listed[branch.node]) continue; // A tree search takes a node once for each path to it.
    listed[branch.node] = true;
    if (branch.parent != no_node)
      costs[branch.node] =
          costs[branch.parent] + plan.map.world().cost_along(std::array{branch.parent, branch.node});
    answer.reached.push_back(branch);
    answer.reached_costs.push_back(real_cost(costs[branch.node], plan));
  }
}

/// The branches must be in depth-first order.
std::vector<Times> times_of(std::span<const Branch> branches) {
  std::vector<Times> times(branches.size());
  std::vector<std::uint32_t> unfinished;
  std::uint32_t clock = 0;
  const auto back_up_to = [&](Node node) {
    for (; !unfinished.empty() && branches[unfinished.back()].node != node; unfinished.pop_back())
      times[unfinished.back()].finished = ++clock;
  };
  for (std::uint32_t at = 0; at < branches.size(); ++at) {
    back_up_to(branches[at].parent);
    times[at].discovered = ++clock;
    unfinished.push_back(at);
  }
  back_up_to(no_node);
  return times;
}

} // namespace

double cost_of(std::span<const Node> path, const Plan& plan) {
  if (plan.algorithm->is_any_angle) return length_of(path, *plan.map.grid());
  return real_cost(plan.map.world().cost_along(path), plan);
}

Answer answer_of(const Search& search, const Plan& plan) {
  Answer answer;
  answer.status = search.status();
  answer.expanded = search.taken() - (plan.options.count_goal ? 0 : search.goals_taken());
  if (answer.status == Status::found) {
    answer.path = search.path();
    answer.cost = cost_of(answer.path, plan);
  }
  if (const Tour* tour = plan.map.tour()) {
    answer.path = tour->places_of(std::move(answer.path));
    answer.obstacle = tour->obstacle();
  }
  if (answer.status == Status::negative_cycle) answer.cycle = search.cycle();
  answer.distances = search.distances();
  if (plan.options.goals.empty()) add_reached(answer, search.branches(), plan);
  if (answer.status == Status::complete && plan.order.priority == Priority::most_moves && !plan.options.tree)
    answer.reached_times = times_of(answer.reached);
  return answer;
}

Answer solve(const Plan& plan, Workspace& workspace) {
  const auto search = plan.start({.plan = plan, .workspace = workspace});
  // In slices, because a browser swaps in its optimised wasm only when a function is called anew.
  constexpr std::uint64_t slice = 1024;
  while (search->status() == Status::running) search->advance(slice);
  return answer_of(*search, plan);
}

Result<Answer> solve(const Map& map, Options options) {
  const auto plan = make_plan(map, std::move(options));
  if (!plan) return std::unexpected(plan.error());
  Workspace workspace;
  return solve(*plan, workspace);
}

} // namespace wayfront
