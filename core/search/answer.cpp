#include "search/answer.hpp"

#include "plan/algorithm.hpp"

namespace wayfront {
namespace {

/// The cost of a route, with the diagonal moves counted apart so that their factor is applied once.
class RealCost {
public:
  [[nodiscard, gnu::always_inline]] RealCost after(const Map& map, Node from, Node to) const {
    RealCost sum = *this;
    if (const Grid* grid = map.grid()) {
      const Point offset = grid->point(to) - grid->point(from);
      const Cost cost = grid->terrain_costs()[grid->is_uniform() ? 0 : grid->terrain(to)];
      const bool is_diagonal_move = offset.x * offset.y != 0;
      sum.diagonal_ += is_diagonal_move ? cost : 0;
      sum.straight_ += is_diagonal_move ? 0 : cost;
    } else {
      sum.straight_ += map.graph()->list().cost(from, to);
    }
    return sum;
  }

  [[nodiscard]] double number(const Plan& plan) const {
    const Unit unit = plan.map.unit();
    const double factor = plan.options.rules.diagonal_cost;
    if (factor == std::numbers::sqrt2) return unit.number(straight_) + (factor * unit.number(diagonal_));
    return unit.number(straight_ + Factor(factor).times_up(diagonal_));
  }

private:
  Cost straight_ = 0;
  Cost diagonal_ = 0;
};

double cost_of(std::span<const Node> path, const Plan& plan) {
  if (plan.algorithm->is_any_angle) {
    double length = 0;
    for (std::size_t at = 1; at < path.size(); ++at)
      length += distance(plan.map.position(path[at - 1]), plan.map.position(path[at]));
    return length;
  }
  RealCost cost;
  for (std::size_t at = 1; at < path.size(); ++at) cost = cost.after(plan.map, path[at - 1], path[at]);
  return cost.number(plan);
}

void add_reached(Answer& answer, std::span<const Branch> branches, const Plan& plan) {
  std::vector<RealCost> costs(plan.map.size());
  std::vector<bool> listed(plan.map.size());
  for (const Branch branch : branches) {
    if (listed[branch.node]) continue; // A tree search takes a node once for each path to it.
    listed[branch.node] = true;
    if (branch.parent != no_node)
      costs[branch.node] = costs[branch.parent].after(plan.map, branch.parent, branch.node);
    answer.reached.push_back(branch);
    answer.reached_costs.push_back(costs[branch.node].number(plan));
  }
}

} // namespace

Answer answer_of(const Search& search, const Plan& plan) {
  Answer answer;
  answer.status = search.status();
  answer.expanded = search.taken() - (search.took_goal() && !plan.options.count_goal ? 1 : 0);
  if (answer.status == Status::found) {
    answer.path = search.path();
    answer.cost = cost_of(answer.path, plan);
  }
  if (plan.options.goals.empty()) add_reached(answer, search.branches(), plan);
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
