// What the map shows of true costs: a landmark's bound, and the flow field.
#include "heuristics/landmarks.hpp"

#include "handles.hpp"
#include "lab/true_costs.hpp"

#include <cmath>

namespace wayfront::bindings {
namespace {

/// The plan's h must be `landmarks`. Gives h, the landmark, whether the costs are from it, the node's cost,
/// the end's cost, and the bound. Nothing on a wall.
Numbers landmark_bound(const TimelineHandle& handle, Node node, bool backward) {
  const Plan& plan = handle.timeline.plan();
  if (node >= plan.map.size() || plan.map.is_wall(node)) return hand_over(std::vector<double>());
  const Heuristic& h = plan.heuristic_for(backward);
  const Landmarks::Bound bound = h.landmarks()->best_bound(node);
  const auto number = [&](std::optional<Cost> cost) {
    return cost ? plan.map.unit().number(*cost) : INFINITY;
  };
  return hand_over(std::vector<double>{number(h(node)), static_cast<double>(bound.landmark),
                                       bound.is_from ? 1.0 : 0.0, number(bound.here), number(bound.at_end),
                                       number(bound.value)});
}

/// The plan need have only rules and goals.
std::unique_ptr<TrueCosts> flow(const PlanHandle& handle) {
  Plan plan = *handle.plan;
  std::erase_if(plan.options.goals,
                [&](Node goal) { return goal >= plan.map.size() || plan.map.is_wall(goal); });
  return std::make_unique<TrueCosts>(std::move(plan));
}

} // namespace

EMSCRIPTEN_BINDINGS(landmarks) {
  emscripten::function("landmarkBound", &landmark_bound);
  emscripten::class_<TrueCosts>("FlowHandle")
      .constructor(&flow)
      .function(
          "advance", +[](TrueCosts& costs, std::uint32_t budget) { return costs.advance(budget); })
      .function("next", +[](const TrueCosts& costs, Node node) { return index_number(costs.next(node)); });
}

} // namespace wayfront::bindings
