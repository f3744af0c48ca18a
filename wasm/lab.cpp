// The heuristic lab and the classic mistakes. web/engine/audit.ts names the columns.
#include "draft_handle.hpp"
#include "lab/audit.hpp"
#include "lab/counterexample.hpp"
#include "lab/mistakes.hpp"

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

Numbers fault_rows(const Audit& audit, std::span<const Audit::Fault> faults) {
  std::vector<double> numbers;
  for (const Audit::Fault& fault : faults)
    for (const double number :
         {index_number(fault.node), index_number(fault.to), audit.plan().map.unit().number(fault.cost),
          h_of(audit, fault.node), fault.to == no_node ? 0 : h_of(audit, fault.to)})
      numbers.push_back(number);
  return hand_over(std::move(numbers));
}

Indices summary(const AuditHandle& handle) {
  const Audit& audit = handle.audit;
  return hand_over(std::vector<std::uint32_t>{audit.is_admissible() ? 1U : 0U,
                                              audit.is_consistent() ? 1U : 0U, audit.overestimates().count,
                                              audit.inconsistencies().count, audit.unreachable()});
}

/// h, the true cost, and the true cost less h. NaN on a wall.
std::array<double, 3> values_of(const Audit& audit, Node node) {
  if (audit.plan().map.is_wall(node)) return {NAN, NAN, NAN};
  const double h = h_of(audit, node);
  const double cost = true_cost_of(audit, node);
  return {h, cost, audit.is_exact(node) ? 0 : cost - h};
}

/// For up to `count` nodes from `first`.
Floats heat(AuditHandle& handle, std::uint32_t which, Node first, std::uint32_t count) {
  handle.heat.resize(std::min(count, handle.audit.plan().map.size() - first));
  for (Node at = 0; at < handle.heat.size(); ++at)
    handle.heat[at] = static_cast<float>(values_of(handle.audit, first + at)[which]);
  return view(handle.heat);
}

Numbers values(const AuditHandle& handle, Node node) {
  const auto [h, cost, gap] = values_of(handle.audit, node);
  return hand_over(std::vector{h, cost, gap});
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
      .function("values", &values)
      .function("heat", &heat);
  emscripten::function("counterexampleSeeds", +[] { return counterexample_seeds; });
  emscripten::function("huntCounterexample", &hunt);
  emscripten::function("firstParting", &parting);
}

} // namespace wayfront::bindings
