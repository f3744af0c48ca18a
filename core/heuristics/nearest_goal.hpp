// h as a distance to the nearest goal. `distance(dx, dy)` gives a Cost that never falls as dx or dy grows.
#pragma once

#include "heuristics/goal_index.hpp"
#include "heuristics/heuristic.hpp"
#include "heuristics/remembered.hpp"

#include <cmath>
#include <concepts>

namespace wayfront {

/// Measures to each goal, each time.
template <class Kind, class Distance> class NearestOfFew final : public Estimator {
public:
  NearestOfFew(const Kind& world, std::span<const Node> goals, Cost bound, Distance distance)
      : world_(&world), distance_(distance), bound_(bound) {
    goals_.reserve(goals.size());
    for (const Node goal : goals) goals_.push_back(world.position(goal));
  }

  [[nodiscard]] Cost at(Node node) override {
    const Position here = world_->position(node);
    Cost nearest = bound_;
    for (const Position goal : goals_)
      nearest = std::min(nearest, distance_(std::abs(here.x - goal.x), std::abs(here.y - goal.y)));
    return nearest;
  }
  [[nodiscard]] Cost bound() const override { return bound_; }

private:
  const Kind* world_;
  Distance distance_;
  Cost bound_;
  std::vector<Position> goals_;
};

/// Asks an index of the goals, once for each node.
template <class Distance> class NearestOfMany final : public Estimator {
public:
  NearestOfMany(const PlaneWorld& world, std::span<const Node> goals, Cost bound, Distance distance)
      : world_(&world), distance_(distance), bound_(bound), index_(world, goals), values_(world.size()) {}

  [[nodiscard]] Cost at(Node node) override {
    return values_.at(node, [&] {
      return index_.least(Box::at(world_->position(node)), bound_,
                          [&](const Box& apart) { return distance_(apart.x.low, apart.y.low); });
    });
  }
  [[nodiscard]] Cost bound() const override { return bound_; }

private:
  const PlaneWorld* world_;
  Distance distance_;
  Cost bound_;
  GoalIndex index_;
  Remembered<Cost> values_;
};

/// h is cut off at `bound`.
template <std::derived_from<PlaneWorld> Kind, std::invocable<double, double> Distance>
std::shared_ptr<Estimator> nearest_goal(const Kind& world, std::span<const Node> goals, Cost bound,
                                        Distance distance) {
  constexpr std::size_t few = 32;
  if (goals.size() <= few)
    return std::make_shared<NearestOfFew<Kind, Distance>>(world, goals, bound, distance);
  return std::make_shared<NearestOfMany<Distance>>(world, goals, bound, distance);
}

} // namespace wayfront
