// Visiting every goal: a world over another, whose states are a place and the goals that are left.
//
// States are numbered as searches meet them, from the number of places on. So a lower node is always a place.
#pragma once

#include "plan/plan.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace wayfront {

class GoalCosts;

/// One bit for each goal, in rising order of their nodes.
using GoalSet = std::uint32_t;

class Tour final : public World {
public:
  /// Turns a plan whose ends are checked into one over states, with its heuristic.
  static Result<void> impose_on(Plan& plan);

  explicit Tour(const Plan& by_places);

  /// The map, ends and rules that the states are made from.
  [[nodiscard]] const Plan& by_places() const { return by_places_; }
  [[nodiscard]] Node place(Node state) const { return states_[index(state)]; }
  [[nodiscard]] GoalSet left(Node state) const { return states_[index(state) + 1]; }
  /// The place and the set of each state in turn.
  [[nodiscard]] std::span<const std::uint32_t> states() const { return states_; }
  /// `no_node` if no search has met it.
  [[nodiscard]] Node find(Node place, GoalSet left) const { return slot_of(place, left); }
  /// The state after coming to a place with these goals left.
  [[nodiscard]] Node arrive(Node place, GoalSet left) const;
  [[nodiscard]] std::vector<Node> places_of(std::vector<Node> states) const;

  /// Empty if some path visits every goal. Otherwise a place, and a goal that it cannot reach: that place is
  /// the start, or a goal that the other cannot reach either. The plan must be prepared.
  [[nodiscard]] std::vector<Node> obstacle() const;

  [[nodiscard]] WorldKind kind() const override { return by_places_.map.kind(); }
  [[nodiscard]] const Tour* tour() const override { return this; }
  [[nodiscard]] std::uint32_t size() const override {
    return places_ + static_cast<std::uint32_t>(states_.size() / 2);
  }
  [[nodiscard]] bool is_vast() const override;
  [[nodiscard]] ErrorPlace place_of(Node node) const override { return below().place_of(place(node)); }
  /// Forward only.
  [[nodiscard]] std::unique_ptr<Space> space(const Plan& plan, bool backward) const override;
  [[nodiscard]] CostRange move_costs(const Rules& rules) const override { return below().move_costs(rules); }
  [[nodiscard]] RouteCost cost_along(std::span<const Node> route) const override;
  [[nodiscard]] Result<Heuristic> heuristic(const HeuristicRequest& request) const override;
  [[nodiscard]] std::unique_ptr<SmallMaps> small_maps() const override;

private:
  [[nodiscard]] const World& below() const { return by_places_.map.world(); }
  [[nodiscard]] std::size_t index(Node state) const { return std::size_t{2} * (state - places_); }
  /// The state's slot, or the empty one where it would go.
  [[nodiscard]] Node& slot_of(Node place, GoalSet left) const;

  Plan by_places_;
  std::uint32_t places_;
  std::shared_ptr<GoalCosts> costs_;
  mutable std::vector<std::uint32_t> states_;
  /// Open addressing. Its size is a power of two.
  mutable std::vector<Node> slots_;
};

} // namespace wayfront
