// The heuristic lab and the classic mistakes.
#include "draft_handle.hpp"
#include "lab/audit.hpp"
#include "lab/counterexample.hpp"
#include "lab/parting.hpp"

#include <cmath>

namespace wayfront::bindings {
namespace {

struct AuditHandle {
  Audit audit;
  std::vector<float> heat;
};

double h_of(const Audit& audit, Node node) {
  return audit.plan().map.unit().number(audit.plan().heuristic(node));
}

double true_cost_of(const Audit& audit, Node node) {
  const std::optional<Cost> cost = audit.true_cost(node);
  return cost ? audit.plan().map.unit().number(*cost) : INFINITY;
}

const Audit::Findings& findings(const AuditHandle& handle, bool of_moves) {
  return of_moves ? handle.audit.inconsistencies() : handle.audit.overestimates();
}

/// `to` is -1 for an overestimate, whose `cost` is the true one.
struct AuditFault {
  double node;
  double to;
  double cost;
  double h;
  double h_to;
};
EMSCRIPTEN_DECLARE_VAL_TYPE(AuditFaults);

AuditFaults fault_rows(const Audit& audit, std::span<const Audit::Fault> faults) {
  std::vector<AuditFault> rows;
  rows.reserve(faults.size());
  for (const Audit::Fault& fault : faults)
    rows.push_back({.node = index_number(fault.node),
                    .to = index_number(fault.to),
                    .cost = audit.plan().map.unit().number(fault.cost),
                    .h = h_of(audit, fault.node),
                    .h_to = fault.to == no_node ? 0 : h_of(audit, fault.to)});
  return AuditFaults(emscripten::val::array(rows));
}

struct AuditSummary {
  bool admissible;
  bool consistent;
  std::uint32_t overestimate_count;
  std::uint32_t inconsistency_count;
  std::uint32_t unreachable;
};

AuditSummary summary(const AuditHandle& handle) {
  const Audit& audit = handle.audit;
  return {.admissible = audit.is_admissible(),
          .consistent = audit.is_consistent(),
          .overestimate_count = audit.overestimates().count,
          .inconsistency_count = audit.inconsistencies().count,
          .unreachable = audit.unreachable()};
}

/// NaN on a wall.
double value_of(const Audit& audit, AuditValue which, Node node) {
  if (audit.plan().map.is_wall(node)) return NAN;
  if (which == AuditValue::h) return h_of(audit, node);
  if (which == AuditValue::true_cost) return true_cost_of(audit, node);
  return audit.is_exact(node) ? 0 : true_cost_of(audit, node) - h_of(audit, node);
}

/// For up to `count` nodes from `first`.
Floats heat(AuditHandle& handle, std::uint8_t which, Node first, std::uint32_t count) {
  handle.heat.resize(std::min(count, handle.audit.plan().map.size() - first));
  for (Node at = 0; at < handle.heat.size(); ++at)
    handle.heat[at] = static_cast<float>(value_of(handle.audit, AuditValue{which}, first + at));
  return view(handle.heat);
}

double value(const AuditHandle& handle, std::uint8_t which, Node node) {
  return value_of(handle.audit, AuditValue{which}, node);
}

std::unique_ptr<DraftHandle> hunt(const PlanHandle& plan, std::uint32_t first, std::uint32_t count) {
  Hunt result = hunt_counterexample(*plan.plan, first, count);
  return std::make_unique<DraftHandle>(std::move(result.found).value_or(Draft{}), result.tried);
}

double parting(const TimelineHandle& one, const TimelineHandle& other, std::uint32_t most) {
  return index_number(first_parting(one.timeline.plan(), other.timeline.plan(), most).value_or(never));
}

} // namespace

EMSCRIPTEN_BINDINGS(lab) {
  using Handle = AuditHandle;
  emscripten::value_object<AuditFault>("AuditFault")
      .field("node", &AuditFault::node)
      .field("to", &AuditFault::to)
      .field("cost", &AuditFault::cost)
      .field("h", &AuditFault::h)
      .field("hTo", &AuditFault::h_to);
  emscripten::register_type<AuditFaults>("AuditFault[]");
  emscripten::value_object<AuditSummary>("AuditSummary")
      .field("admissible", &AuditSummary::admissible)
      .field("consistent", &AuditSummary::consistent)
      .field("overestimateCount", &AuditSummary::overestimate_count)
      .field("inconsistencyCount", &AuditSummary::inconsistency_count)
      .field("unreachable", &AuditSummary::unreachable);
  emscripten::class_<Handle>("AuditHandle")
      .constructor(+[](const PlanHandle& plan) { return std::make_unique<Handle>(Audit(*plan.plan)); })
      .function(
          "advance", +[](Handle& handle, std::uint32_t budget) { return handle.audit.advance(budget); })
      .function(
          "progress", +[](const Handle& handle) { return handle.audit.progress(); })
      .function("summary", &summary)
      .function(
          "worst", +[](const Handle& handle,
                       bool of_moves) { return fault_rows(handle.audit, findings(handle, of_moves).worst); })
      .function(
          "marks",
          +[](const Handle& handle, bool of_moves) { return view(findings(handle, of_moves).marks); })
      .function(
          "faultsOf", +[](const Handle& handle,
                          Node node) { return fault_rows(handle.audit, handle.audit.faults_of(node)); })
      .function("value", &value)
      .function("heat", &heat);
  emscripten::function("counterexampleSeeds", +[] { return counterexample_seeds; });
  emscripten::function("huntCounterexample", &hunt);
  emscripten::function("firstParting", &parting);
}

} // namespace wayfront::bindings
