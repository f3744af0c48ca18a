#include "world/heuristic.hpp"

#include "world/formula.hpp"

#include <cmath>

namespace wayfront {
namespace {

double length(double dx, double dy) { return distance({.x = dx, .y = dy}, {.x = 0, .y = 0}); }

/// What a diagonal step adds to a straight one, in each of the heuristics that follow the grid.
double diagonal_factor(Estimate estimate, const Rules& rules) {
  if (estimate == Estimate::manhattan) return 2;
  return estimate == Estimate::octile ? rules.diagonal_cost : 1;
}

std::string_view fault_of(double h, double most) {
  if (std::isnan(h)) return "not a number";
  if (std::isinf(h)) return "infinite";
  // A formula such as sqrt(2)^2*dx - 2*dx may miss 0 in its last digit.
  if (h < -1e-10) return "negative";
  return h > most ? "too large to add up exactly" : "";
}

/// `measure(dx, dy)` gives the estimate to one goal, as a number.
Result<Heuristic::Table> tabulate(const Map& map, std::span<const Node> goals, auto measure) {
  const Unit unit = map.unit();
  const double most = unit.number(cost_ceiling);
  std::vector<Position> targets;
  for (const Node goal : goals) targets.push_back(map.position(goal));
  std::vector<Cost> table(map.size());
  for (Node node = 0; node < table.size(); ++node) {
    if (map.is_wall(node)) continue;
    const Position here = map.position(node);
    double nearest = INFINITY;
    for (const Position target : targets) {
      const double value = measure(std::abs(here.x - target.x), std::abs(here.y - target.y));
      if (const std::string_view fault = fault_of(value, most); !fault.empty())
        return fail("The heuristic is ", fault, " at ", map.label(node), '.');
      nearest = std::min(nearest, value);
    }
    table[node] = unit.round_estimate(std::max(nearest, 0.0));
  }
  return std::make_shared<const std::vector<Cost>>(std::move(table));
}

} // namespace

Heuristic Heuristic::on_grid(Estimate estimate, Cost straight, const Map& map, const Rules& rules,
                             std::span<const Node> goals) {
  const Grid& grid = *map.grid();
  Heuristic h;
  h.estimate_ = estimate;
  h.scale_ = grid.unit().number(straight);
  h.grid_ = &grid;
  h.goals_.assign(goals.begin(), goals.end());
  h.distance_ = {.numbering = grid.numbering(),
                 .goal = grid.point(goals.front()),
                 .straight = straight,
                 .diagonal_extra = Factor(diagonal_factor(estimate, rules)).times_up(straight) - straight};
  h.is_simple_ = goals.size() == 1 && estimate != Estimate::euclidean;
  h.largest_ = h.across({.x = grid.width(), .y = grid.height()});

  // Each of these is a norm, so it is consistent if it is so for one step.
  const Cost cheapest = grid.terrain_costs().front();
  h.is_surely_consistent_ =
      straight <= cheapest &&
      (!rules.diagonals || h.across({.x = 1, .y = 1}) <= Factor(rules.diagonal_cost).times_up(cheapest));
  return h;
}

Heuristic Heuristic::from_table(Estimate estimate, Table table) {
  Heuristic h;
  h.estimate_ = estimate;
  h.is_surely_consistent_ = false;
  h.largest_ = std::ranges::max(*table);
  h.table_ = std::move(table);
  return h;
}

Result<Heuristic> Heuristic::named(std::string_view name, const Map& map, const Rules& rules,
                                   std::span<const Node> goals) {
  // Whatever is not found ends up at the last name, "formula".
  const auto estimate = static_cast<Estimate>(
      std::find(estimate_names.begin(), estimate_names.end() - 1, name) - estimate_names.begin());
  if (estimate == Estimate::zero) return Heuristic();

  const Graph* graph = map.graph();
  if (estimate == Estimate::given) {
    if (graph == nullptr)
      return fail("The heuristic \"given\" is the h of a graph's nodes, and a grid has none.");
    if (graph->estimates().empty()) return Heuristic();
    const auto given = graph->estimates();
    return from_table(estimate, std::make_shared<const std::vector<Cost>>(given.begin(), given.end()));
  }

  const auto formula = estimate == Estimate::formula ? Formula::parse(name) : Formula();
  if (!formula) return std::unexpected(formula.error());
  if (graph != nullptr && graph->positions().empty())
    return fail("The heuristic \"", name, "\" needs a position (x and y) for every node.");
  if (graph == nullptr && estimate != Estimate::formula)
    return on_grid(estimate, map.unit().one(), map, rules, goals);

  FormulaTable& last = map.last_formula();
  if (last.values && last.formula == name && std::ranges::equal(last.goals, goals))
    return from_table(estimate, last.values);
  const double extra = diagonal_factor(estimate, rules) - 1;
  const auto table = tabulate(map, goals, [&](double dx, double dy) {
    if (estimate == Estimate::formula) return (*formula)(dx, dy);
    return estimate == Estimate::euclidean ? length(dx, dy) : std::max(dx, dy) + (extra * std::min(dx, dy));
  });
  if (!table) return std::unexpected(table.error());
  if (estimate == Estimate::formula)
    last = {.formula = std::string(name), .goals = {goals.begin(), goals.end()}, .values = *table};
  return from_table(estimate, *table);
}

Heuristic Heuristic::tightest(const Map& map, const Rules& rules, std::span<const Node> goals) {
  if (const Grid* grid = map.grid())
    return on_grid(rules.diagonals ? Estimate::octile : Estimate::manhattan, grid->terrain_costs().front(),
                   map, rules, goals);

  const Graph& graph = *map.graph();
  Heuristic h;
  if (graph.cost_per_length() == 0) return h;
  h.estimate_ = Estimate::euclidean;
  h.scale_ = graph.cost_per_length();
  h.graph_ = &graph;
  h.goals_.assign(goals.begin(), goals.end());
  // Only a node that cannot reach the goal can be farther than the dearest path.
  const double dearest = map.unit().number(std::min(map.cost_bound(), cost_ceiling));
  h.largest_ = map.unit().round_estimate(std::min(dearest, h.scale_ * graph.extent()));
  return h;
}

Cost Heuristic::across(Point offset) const {
  if (estimate_ != Estimate::euclidean) return distance_.across(offset);
  return static_cast<Cost>(length(offset.x, offset.y) * static_cast<double>(distance_.straight));
}

Cost Heuristic::in_general(Node node) const {
  if (table_) return (*table_)[node];
  if (graph_ != nullptr) {
    const auto positions = graph_->positions();
    double nearest = graph_->unit().number(largest_);
    for (const Node goal : goals_)
      nearest = std::min(nearest, scale_ * distance(positions[node], positions[goal]));
    return graph_->unit().round_estimate(nearest);
  }
  const Point point = grid_->point(node);
  Cost nearest = largest_;
  for (const Node goal : goals_) nearest = std::min(nearest, across(point - grid_->point(goal)));
  return nearest;
}

Cost Heuristic::rounding_slack(Cost h) const {
  const bool is_computed = table_ ? estimate_ != Estimate::given : estimate_ == Estimate::euclidean;
  return is_computed ? 1 + (h >> 48) : 0;
}

} // namespace wayfront
