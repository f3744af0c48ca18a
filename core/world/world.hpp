// What every kind of world answers. Each kind is one module in core/kinds/.
#pragma once

#include "table/lists.hpp"
#include "world/box.hpp"
#include "world/cost.hpp"

#include <array>
#include <memory>
#include <span>

namespace wayfront {

class GoalCosts;
class Graph;
class Grid;
class Heuristic;
class LandmarkTable;
class SmallMaps;
class Space;
class Tour;
struct Boards;
struct Options;
struct Plan;
struct Rules;

struct CostRange {
  Cost cheapest = 0;
  Cost dearest = 0;
};

/// The cost of a route, with the diagonal moves counted apart so that their factor is applied once.
struct RouteCost {
  Cost straight = 0;
  Cost diagonal = 0;

  friend RouteCost operator+(RouteCost a, RouteCost b) {
    return {.straight = a.straight + b.straight, .diagonal = a.diagonal + b.diagonal};
  }
};

struct HeuristicRequest {
  /// "auto" for the kind's own choice, the name of a heuristic, or a formula.
  std::string_view name;
  const Rules* rules;
  /// At least one, in rising order.
  std::span<const Node> goals;
  /// Whether h values that came with the world are estimates for these goals.
  bool goals_fit_given_h = false;
};

class World {
public:
  World(Unit unit, Cost cost_bound) : unit_(unit), cost_bound_(cost_bound) {}
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  virtual ~World() = default;

  [[nodiscard]] virtual WorldKind kind() const = 0;

  // Places

  /// Nodes are numbered from 0 to below this. It grows in a world that makes its states on demand.
  [[nodiscard]] virtual std::uint32_t size() const = 0;
  /// Its states are too many to search them all, so a search has a limit unless it is given one.
  [[nodiscard]] virtual bool is_vast() const { return false; }
  [[nodiscard]] virtual bool is_wall(Node /*node*/) const { return false; }
  /// How a message names a node.
  [[nodiscard]] virtual ErrorPlace place_of(Node node) const = 0;
  /// Each node's place under the tie rule `name`. If it is empty, that is the node's number.
  [[nodiscard]] virtual std::span<const std::uint32_t> name_ranks() const { return {}; }

  // Moves

  /// Refuses options of movement that this world cannot serve.
  [[nodiscard]] virtual Result<void> check(const Options& /*options*/) const { return {}; }
  /// The moves under the plan's rules. Backward, each move leads to where it would come from.
  [[nodiscard]] virtual std::unique_ptr<Space> space(const Plan& plan, bool backward) const = 0;

  // Costs

  [[nodiscard]] Unit unit() const { return unit_; }
  /// No path that visits each node at most once costs more.
  [[nodiscard]] Cost cost_bound() const { return cost_bound_; }
  [[nodiscard]] virtual CostRange move_costs(const Rules& rules) const = 0;
  /// Whether the rules bring in a cost that had to be rounded to units.
  [[nodiscard]] virtual bool rounds_moves(const Rules& /*rules*/) const { return false; }
  /// Each node must be one move from the last.
  [[nodiscard]] virtual RouteCost cost_along(std::span<const Node> route) const = 0;

  /// Refuses a heuristic that this world does not offer. The result is not yet prepared, and must not
  /// outlive the world.
  [[nodiscard]] virtual Result<Heuristic> heuristic(const HeuristicRequest& request) const = 0;

  /// Takes over what still holds of the work that an earlier world has done, such as the one before an edit.
  /// The two must then be used from one thread.
  virtual void inherit(const World& /*earlier*/) const {}

  /// The latest that plans have asked for, since they take long to work out.
  [[nodiscard]] auto& goal_costs() const { return goal_costs_; }
  /// Likewise, newest first. A comparison may need one for each search.
  [[nodiscard]] auto& landmark_tables() const { return landmark_tables_; }

  /// For counterexamples and personal problems. It must not outlive the world. Null if the kind has none.
  [[nodiscard]] virtual std::unique_ptr<SmallMaps> small_maps() const = 0;

  // For work that only one kind can serve, such as JPS. Null says nothing about what the world is.

  [[nodiscard]] virtual const Grid* grid() const { return nullptr; }
  [[nodiscard]] virtual const Graph* graph() const { return nullptr; }
  [[nodiscard]] virtual const Tour* tour() const { return nullptr; }
  [[nodiscard]] virtual Boards* boards() const { return nullptr; }

private:
  Unit unit_;
  Cost cost_bound_;
  mutable std::array<std::shared_ptr<GoalCosts>, 2> goal_costs_;
  mutable std::array<std::shared_ptr<LandmarkTable>, 4> landmark_tables_;
};

/// A world whose nodes lie in the plane, so that h can be a function of dx and dy.
class PlaneWorld : public World {
public:
  using World::World;

  [[nodiscard]] virtual Position position(Node node) const = 0;
  /// A box round the nodes from `first` to `last`, both included.
  [[nodiscard]] virtual Box box_round(Node first, Node last) const = 0;
};

} // namespace wayfront
