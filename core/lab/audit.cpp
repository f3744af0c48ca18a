#include "lab/audit.hpp"

namespace wayfront {
namespace {

void add(Audit::Findings& findings, const Audit::Fault& fault) {
  ++findings.count;
  if (findings.marks.size() < Audit::most_marks) {
    findings.marks.push_back(fault.node);
    if (fault.to != no_node) findings.marks.push_back(fault.to);
  }
  std::vector<Audit::Fault>& worst = findings.worst;
  if (worst.size() < Audit::most_worst)
    worst.push_back(fault);
  else if (fault.excess > worst.back().excess)
    worst.back() = fault;
  for (std::size_t at = worst.size() - 1; at > 0 && worst[at].excess > worst[at - 1].excess; --at)
    std::swap(worst[at], worst[at - 1]);
}

} // namespace

Audit::Audit(Plan plan) : plan_(std::move(plan)), space_(make_space(plan_)), true_costs_(plan_) {}

void Audit::for_each_fault(Node node, auto visit) const {
  const Heuristic& heuristic = plan_.heuristic;
  const Cost h = heuristic(node);
  const auto check = [&](Node to, Cost cost, Cost bound) {
    if (h > bound + heuristic.rounding_slack(bound))
      visit(Fault{.node = node, .to = to, .cost = cost, .excess = h - bound});
  };
  if (const auto cost = true_costs_[node]) check(no_node, *cost, *cost);
  space_->for_each_move(node, no_node,
                        [&](const Move& move) { check(move.to, move.cost, move.cost + heuristic(move.to)); });
}

bool Audit::advance(std::uint32_t budget) {
  // A puzzle grows as its boards are met, so its size is asked each time.
  const Map& map = plan_.map;
  const bool is_settled = true_costs_.advance(budget);
  settled_ = is_settled ? map.size() : settled_ + budget;
  if (!is_settled) return false;
  for (; budget > 0 && checked_ < map.size(); --budget, ++checked_) {
    if (map.is_wall(checked_)) continue;
    if (!true_costs_[checked_]) ++unreachable_;
    for_each_fault(checked_, [&](const Fault& fault) {
      add(fault.to == no_node ? overestimates_ : inconsistencies_, fault);
    });
  }
  return checked_ == map.size();
}

bool Audit::is_exact(Node node) const {
  const std::optional<Cost> cost = true_costs_[node];
  if (!cost) return false;
  // Each diagonal move rounds up by less than a billionth of its cost, and an estimate does not.
  const Cost slack = plan_.heuristic.rounding_slack(*cost);
  const Cost gap = *cost - plan_.heuristic(node);
  return gap >= -slack && gap <= (slack > 0 ? slack + *cost / 1'000'000'000 : 0);
}

std::vector<Audit::Fault> Audit::faults_of(Node node) const {
  std::vector<Fault> faults;
  if (!plan_.map.is_wall(node)) for_each_fault(node, [&](const Fault& fault) { faults.push_back(fault); });
  return faults;
}

} // namespace wayfront
