// A graph as a kind of world.
#include "errors/heuristics.hpp"
#include "errors/searches.hpp"
#include "heuristics/formula_heuristics.hpp"
#include "heuristics/nearest_goal.hpp"
#include "kinds/small_maps.hpp"
#include "limits.hpp"
#include "spaces/space.hpp"

#include <cmath>

namespace wayfront {
namespace {

/// Reads only the arcs that exist.
class ListSpace final : public Space {
public:
  explicit ListSpace(const AdjacencyList& list) : list_(&list) {}

  void for_each_move(Node from, Node /*parent*/, MoveVisitor visit) override {
    list_->for_each_arc(from, [&](Node to, Cost cost) { visit({.to = to, .cost = cost, .via = from}); });
  }

private:
  const AdjacencyList* list_;
};

/// Reads a whole row for each node, or backward a whole column.
class MatrixSpace final : public Space {
public:
  MatrixSpace(const Graph& graph, NodeOrder order, bool backward)
      : matrix_(&graph.matrix()), order_(graph.nodes_in(order)), size_(graph.size()), backward_(backward) {}

  void for_each_move(Node from, Node /*parent*/, MoveVisitor visit) override {
    for (Node index = 0; index < size_; ++index) {
      const Node other = order_.empty() ? index : order_[index];
      const Cost cost = backward_ ? matrix_->at(other, from) : matrix_->at(from, other);
      if (cost != AdjacencyMatrix::no_arc) visit({.to = other, .cost = cost, .via = from});
    }
  }

private:
  const AdjacencyMatrix* matrix_;
  std::span<const Node> order_;
  std::uint32_t size_;
  bool backward_;
};

/// The h values that came with the nodes.
class GivenEstimator final : public Estimator {
public:
  explicit GivenEstimator(std::span<const Cost> values) : values_(values), bound_(std::ranges::max(values)) {}

  [[nodiscard]] Cost at(Node node) override { return values_[node]; }
  [[nodiscard]] Cost bound() const override { return bound_; }

private:
  std::span<const Cost> values_;
  Cost bound_;
};

/// Its positions are asked for only if it has them.
class GraphWorld final : public PlaneWorld {
public:
  explicit GraphWorld(Graph graph)
      : PlaneWorld(graph.unit(), graph.cost_bound()), graph_(std::move(graph)), formulas_(*this) {
    if (!graph_.estimates().empty())
      given_ = {{.estimate = Estimate::given}, std::make_shared<GivenEstimator>(graph_.estimates())};
  }

  [[nodiscard]] WorldKind kind() const override { return WorldKind::graph; }
  [[nodiscard]] const Graph* graph() const override { return &graph_; }
  [[nodiscard]] std::uint32_t size() const override { return graph_.size(); }
  [[nodiscard]] ErrorPlace place_of(Node node) const override {
    return {.node = std::string(graph_.name(node))};
  }
  [[nodiscard]] std::span<const std::uint32_t> name_ranks() const override { return graph_.name_ranks(); }
  [[nodiscard]] Position position(Node node) const override { return graph_.positions()[node]; }

  [[nodiscard]] Box box_round(Node first, Node last) const override {
    Box box = Box::at(position(first));
    for (Node node = first + 1; node <= last; ++node) box = box.with(Box::at(position(node)));
    return box;
  }

  [[nodiscard]] Result<void> check(const Options& options) const override {
    if (options.storage == Storage::matrix && size() > limits::matrix_nodes)
      return fail(errors::too_large_for_matrix, limits::matrix_nodes, size());
    return {};
  }

  [[nodiscard]] std::unique_ptr<Space> space(const Plan& plan, bool backward) const override {
    const NodeOrder order = plan.options.node_order;
    if (plan.options.storage == Storage::matrix)
      return std::make_unique<MatrixSpace>(graph_, order, backward);
    return std::make_unique<ListSpace>(graph_.list(order, backward));
  }

  [[nodiscard]] CostRange move_costs(const Rules& /*rules*/) const override {
    return {.cheapest = graph_.cheapest_arc(), .dearest = graph_.dearest_arc()};
  }

  [[nodiscard]] RouteCost cost_along(std::span<const Node> route) const override {
    RouteCost sum;
    for (std::size_t at = 1; at < route.size(); ++at)
      sum.straight += graph_.list().cost(route[at - 1], route[at]);
    return sum;
  }

  [[nodiscard]] Result<Heuristic> heuristic(const HeuristicRequest& request) const override {
    if (request.name == "auto")
      return request.goals_fit_given_h && !graph_.estimates().empty() ? given_ : straight_line(request.goals);
    const Estimate estimate = estimate_named(request.name);
    if (estimate == Estimate::zero) return Heuristic();
    if (estimate == Estimate::given) return given_;

    // Positions can be so far apart that a built-in heuristic needs the same checks as a formula.
    const Result<Formula> formula = Formula::parse(request.name, request.rules->diagonal_cost);
    if (!formula) return std::unexpected(formula.error());
    if (graph_.positions().empty()) return fail(errors::needs_positions, request.name);
    return formulas_.make(estimate, *formula, request.goals);
  }

  [[nodiscard]] std::unique_ptr<SmallMaps> small_maps() const override { return small_graphs(graph_); }

private:
  /// Scaled so that it cannot overestimate.
  [[nodiscard]] Heuristic straight_line(std::span<const Node> goals) const {
    const double scale = graph_.cost_per_length();
    if (scale == 0) return {};
    // Only a node that cannot reach the goal can be farther than the dearest path.
    const double dearest = unit().number(std::min(cost_bound(), cost_ceiling));
    const double farthest = unit().number(unit().round_estimate(std::min(dearest, scale * graph_.extent())));
    const auto across = [unit = unit(), scale, farthest](double dx, double dy) {
      return unit.round_estimate(std::min(farthest, scale * std::sqrt((dx * dx) + (dy * dy))));
    };
    return {
        {.estimate = Estimate::euclidean, .scale = scale, .is_surely_consistent = true, .is_rounded = true},
        nearest_goal(*this, goals, unit().round_estimate(farthest), across)};
  }

  Graph graph_;
  /// Zero if the nodes have no h.
  Heuristic given_;
  mutable FormulaHeuristics formulas_;
};

} // namespace

Map::Map(Graph graph) : world_(std::make_shared<const GraphWorld>(std::move(graph))) {}

} // namespace wayfront
