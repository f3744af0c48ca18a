// A grid as a kind of world.
#include "errors/heuristics.hpp"
#include "errors/maps.hpp"
#include "heuristics/formula_heuristics.hpp"
#include "heuristics/nearest_goal.hpp"
#include "kinds/small_maps.hpp"
#include "spaces/grid_space.hpp"

#include <cmath>

namespace wayfront {
namespace {

class AnyGridSpace final : public Space {
public:
  AnyGridSpace(const Plan& plan, bool backward) : grid_(plan), backward_(backward) {}

  void for_each_move(Node from, Node parent, MoveVisitor visit) override {
    if (backward_)
      grid_.for_each_move_backward(from, visit);
    else
      grid_.for_each_move(from, parent, visit);
  }

private:
  GridSpace grid_;
  bool backward_;
};

class GridWorld final : public PlaneWorld {
public:
  explicit GridWorld(Grid grid)
      : PlaneWorld(grid.unit(), grid.cost_bound()), grid_(std::move(grid)),
        formulas_(*this, {.x = grid_.width(), .y = grid_.height()}) {}

  [[nodiscard]] WorldKind kind() const override { return WorldKind::grid; }
  [[nodiscard]] const Grid* grid() const override { return &grid_; }
  [[nodiscard]] std::uint32_t size() const override { return grid_.size(); }
  [[nodiscard]] bool is_wall(Node node) const override { return grid_.is_wall(node); }

  [[nodiscard]] ErrorPlace place_of(Node node) const override {
    const auto [x, y] = grid_.point(node);
    return {.cell = std::array{static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y)}};
  }

  [[nodiscard]] Position position(Node node) const override {
    const Point point = grid_.point(node);
    return {.x = static_cast<double>(point.x), .y = static_cast<double>(point.y)};
  }

  [[nodiscard]] Box box_round(Node first, Node last) const override {
    Box box = Box::at(position(first)).with(Box::at(position(last)));
    if (!box.y.is_point()) box.x = {.low = 0, .high = grid_.width() - 1.0};
    return box;
  }

  [[nodiscard]] Result<void> check(const Options& options) const override {
    const Rules& rules = options.rules;
    const auto holds_diagonal = [&](Cost straight) {
      return unit().holds(rules.diagonal_cost * unit().number(straight));
    };
    if (!rules.diagonals || std::ranges::all_of(grid_.terrain_costs(), holds_diagonal)) return {};
    return fail(errors::diagonal_too_fine, unit().decimals());
  }

  [[nodiscard]] std::unique_ptr<Space> space(const Plan& plan, bool backward) const override {
    return std::make_unique<AnyGridSpace>(plan, backward);
  }

  [[nodiscard]] CostRange move_costs(const Rules& rules) const override {
    const Cost straight = grid_.terrain_costs().back();
    return {.cheapest = grid_.terrain_costs().front(),
            .dearest = rules.diagonals ? Factor(rules.diagonal_cost).times_up(straight) : straight};
  }

  [[nodiscard]] bool rounds_moves(const Rules& rules) const override { return rules.diagonals; }

  [[nodiscard]] RouteCost cost_along(std::span<const Node> route) const override {
    RouteCost sum;
    const bool is_uniform = grid_.is_uniform();
    for (std::size_t at = 1; at < route.size(); ++at) {
      const Point offset = grid_.point(route[at]) - grid_.point(route[at - 1]);
      const Cost cost = is_uniform ? grid_.terrain_costs().front() : grid_.cost(route[at]);
      const bool is_diagonal_move = offset.x * offset.y != 0;
      sum.diagonal += is_diagonal_move ? cost : 0;
      sum.straight += is_diagonal_move ? 0 : cost;
    }
    return sum;
  }

  [[nodiscard]] Result<Heuristic> heuristic(const HeuristicRequest& request) const override {
    // The tightest that cannot overestimate.
    if (request.name == "auto")
      return over_open_ground(request.rules->diagonals ? Estimate::octile : Estimate::manhattan,
                              grid_.terrain_costs().front(), request);
    const Estimate estimate = estimate_named(request.name);
    if (estimate == Estimate::zero) return Heuristic();
    if (estimate == Estimate::given) return fail(errors::given_on_grid);
    if (estimate != Estimate::formula) return over_open_ground(estimate, unit().one(), request);
    return Formula::parse(request.name, request.rules->diagonal_cost).transform([&](const Formula& formula) {
      return formulas_.make(estimate, formula, request.goals);
    });
  }

  void inherit(const World& earlier) const override {
    if (earlier.kind() == kind()) formulas_.inherit(static_cast<const GridWorld&>(earlier).formulas_);
  }

  [[nodiscard]] std::unique_ptr<SmallMaps> small_maps() const override { return small_grids(grid_); }

private:
  /// `straight` is what it counts for one straight step.
  [[nodiscard]] Heuristic over_open_ground(Estimate estimate, Cost straight,
                                           const HeuristicRequest& request) const {
    const Rules& rules = *request.rules;
    const GridDistance by_steps{.numbering = grid_.numbering(),
                                .goal = grid_.point(request.goals.front()),
                                .straight = straight,
                                .diagonal_extra =
                                    Factor(diagonal_factor(estimate, rules)).times_up(straight) - straight};
    const bool is_line = estimate == Estimate::euclidean;
    const auto across = [by_steps, is_line](double dx, double dy) {
      if (!is_line) return by_steps.across({.x = static_cast<int>(dx), .y = static_cast<int>(dy)});
      return static_cast<Cost>(std::sqrt((dx * dx) + (dy * dy)) * static_cast<double>(by_steps.straight));
    };

    // Each of these is a norm, so it is consistent if it is so for one step.
    const Cost cheapest = grid_.terrain_costs().front();
    const HeuristicTraits traits{
        .estimate = estimate,
        .scale = unit().number(straight),
        .is_surely_consistent =
            straight <= cheapest &&
            (!rules.diagonals || across(1, 1) <= Factor(rules.diagonal_cost).times_up(cheapest)),
        .is_rounded = is_line};
    const Cost bound = across(grid_.width(), grid_.height());
    if (request.goals.size() == 1 && !is_line) return {traits, by_steps, bound};
    return {traits, nearest_goal(*this, request.goals, bound, across)};
  }

  Grid grid_;
  mutable FormulaHeuristics formulas_;
};

} // namespace

Map::Map(Grid grid) : world_(std::make_shared<const GridWorld>(std::move(grid))) {}

} // namespace wayfront
