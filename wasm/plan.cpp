// Options in, and a plan or its answer out.
#include "handles.hpp"
#include "heuristics/landmarks.hpp"
#include "lab/optimal.hpp"
#include "request.hpp"
#include "spaces/space.hpp"

#include <utility>

namespace wayfront::bindings {
namespace {

template <auto make>
std::unique_ptr<PlanHandle> plan_handle(const MapHandle& map, const NumberList& numbers,
                                        std::string heuristic) {
  return std::make_unique<PlanHandle>(make(*map.map, unpack(numbers, std::move(heuristic))));
}

/// Plans and searches in one call, because a handle costs more than a short search. The answer is empty
/// if there is no such plan, and `makePlan` then says why.
Numbers plan_and_solve(MapHandle& map, const NumberList& numbers, std::string heuristic) {
  const Result<Plan> plan = make_plan(*map.map, unpack(numbers, std::move(heuristic)));
  return plan ? hand_over(solve(*plan, map.workspace)) : hand_over(std::vector<double>());
}

/// What the plan made of the options.
struct Effective {
  PackedOptions options;
  int estimate = 0;
  double estimate_scale = 1;
  int floor_estimate = 0;
  Indices landmark_nodes{emscripten::val::undefined()};
};

Effective effective(const PlanHandle& handle) {
  const Plan& plan = *handle.plan;
  const Landmarks* landmarks = plan.heuristic.landmarks();
  return {.options = pack(plan.options),
          .estimate = std::to_underlying(plan.heuristic.estimate()),
          .estimate_scale = plan.heuristic.scale(),
          .floor_estimate =
              std::to_underlying((landmarks != nullptr ? landmarks->floor() : plan.heuristic).estimate()),
          .landmark_nodes = view(landmarks != nullptr ? landmarks->nodes() : std::span<const Node>())};
}

PackedOptions cheapest(const MapHandle& map, const NumberList& numbers, std::string heuristic) {
  return pack(cheapest_options(*map.map, unpack(numbers, std::move(heuristic))));
}

PackedOptions plain_astar(const NumberList& numbers, std::string heuristic) {
  return pack(as_plain_astar(unpack(numbers, std::move(heuristic))));
}

Numbers moves(const PlanHandle& handle, Node from) {
  const Plan& plan = *handle.plan;
  std::vector<double> numbers;
  if (from < plan.map.size() && !plan.map.is_wall(from))
    make_space(plan)->for_each_move(from, no_node, [&](const Move& move) {
      const NewRow<MoveField> row(numbers, move_field_names.size());
      row[MoveField::node] = move.to;
      row[MoveField::cost] = plan.map.unit().number(move.cost);
    });
  return hand_over(std::move(numbers));
}

} // namespace

EMSCRIPTEN_BINDINGS(plan) {
  emscripten::value_object<Effective>("Effective")
      .field("options", &Effective::options)
      .field("estimate", &Effective::estimate)
      .field("estimateScale", &Effective::estimate_scale)
      .field("floorEstimate", &Effective::floor_estimate)
      .field("landmarkNodes", &Effective::landmark_nodes);
  emscripten::class_<PlanHandle>("PlanHandle")
      .function(
          "error", +[](const PlanHandle& handle) { return error_of(handle.plan); })
      .function("effective", &effective)
      .function("moves", &moves);
  emscripten::function("makePlan", &plan_handle<make_plan>);
  emscripten::function("makeMovementPlan", &plan_handle<make_movement_plan>);
  emscripten::function("cheapestOptions", &cheapest);
  emscripten::function("asPlainAstar", &plain_astar);
  emscripten::function("solve", &plan_and_solve);
}

} // namespace wayfront::bindings
