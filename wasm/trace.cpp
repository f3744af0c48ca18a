// An answer with the order of expansion.
#include "handles.hpp"
#include "trace/order.hpp"

namespace wayfront::bindings {
namespace {

class TraceHandle {
public:
  TraceHandle(MapHandle& map, const PlanHandle& plan) : traced(trace(*plan.plan, map.workspace)) {}

  Result<Traced> traced;
};

} // namespace

EMSCRIPTEN_BINDINGS(trace) {
  emscripten::class_<TraceHandle>("TraceHandle")
      .constructor<MapHandle&, const PlanHandle&>()
      .function(
          "error", +[](const TraceHandle& handle) { return error_of(handle.traced); })
      .function(
          "answer", +[](const TraceHandle& handle) { return hand_over(handle.traced->answer); })
      .function("order", +[](const TraceHandle& handle) { return hand_over(handle.traced->order); });
}

} // namespace wayfront::bindings
