// The part of a check that is for the depth-first tree searches and beam search.
#include "lab/check/check.hpp"

#include <algorithm>

namespace wayfront {
namespace {

/// The steps to spend on other choices, once one run has been tried.
constexpr std::int64_t spare_steps = 300'000;

Candidate candidate_of(const ListedRun::Note& note, const Plan& plan) {
  const Unit unit = plan.map.unit();
  return {.node = note.node,
          .g = unit.number(note.g),
          .h = unit.number(plan.heuristic(note.node)),
          .key = unit.number(note.key),
          .queued_at = note.queued_at,
          .taken_at = note.cast_off_at};
}

/// One that takes long to set up must count for more than its steps.
Steps run_out(ListedRun& run, std::int64_t& budget) {
  constexpr std::int64_t setting_up = 8;
  for (std::uint32_t steps = 1; run.advance(); ++steps, --budget)
    if (steps % steps_at_once == 0) co_yield Pause{};
  budget -= setting_up;
}

} // namespace

Steps Check::check_listed_order() {
  std::vector<Plan> plans = with_other_heuristics(plan_);
  plans.insert(plans.begin(), plan_);
  const Logging most = goes_on_after_goal(plan_) ? Logging::prunes : Logging::takes;
  std::int64_t furthest = -1;
  bool is_open = false;
  for (const Plan& plan : plans) {
    bool is_allowed = false;
    co_yield is_allowed_heuristic(plan, is_allowed);
    for (const Logging logging : {Logging::takes, Logging::drops, Logging::prunes}) {
      if (!is_allowed || logging > most) break;
      const bool is_usual = &plan == plans.data() && logging == Logging::takes;
      std::int64_t budget = spare_steps + std::ssize(*attempt_.order);
      Choices choices;
      bool has_more = true;
      for (; has_more && budget > 0; has_more = choices.turn()) {
        ListedRun run(plan, attempt_.order, choices, logging);
        co_yield run_out(run, budget);
        const bool is_whole = run.is_whole();
        const std::int64_t score = std::int64_t{run.entries()} - (is_usual ? 0 : convincing_lead);
        if (!is_whole && score <= furthest) continue;
        furthest = score;
        logging_ = logging;
        report_listed(run, plan, &plan != plans.data());
        if (is_whole) co_return;
        is_open = run.hangs_on_rounding();
      }
      is_open |= has_more && &plan == plans.data();
    }
  }
  if (!is_open) co_return;
  report_.findings.clear();
  report_.remarks.push_back(Remark::unconfirmed);
}

void Check::report_listed(const ListedRun& run, const Plan& plan, bool has_other_heuristic) {
  report_.followed.plan = plan;
  report_.script = run.script();
  report_.expanded.clear();
  for (const VisitId visit : run.script()) report_.expanded.push_back(run.note(visit).node);
  report_.findings.clear();
  report_.remarks.clear();
  const auto remark = [&](bool holds, Remark remark) {
    if (holds) report_.remarks.push_back(remark);
  };
  remark(run.lacks_goal(), Remark::goal_left_off);
  remark(run.logs_pruned(), Remark::pruned_logged);
  remark(run.sighted_goal() != nullptr, Remark::goal_on_sight);
  remark(has_other_heuristic, Remark::other_heuristic);
  if (run.is_whole()) return;

  const std::vector<VisitId> allowed = run.allowed();
  report_.allowed.clear();
  Sparse<bool, false> is_listed;
  for (const VisitId visit : allowed)
    if (!std::exchange(is_listed.at(run.note(visit).node), true))
      report_.allowed.push_back(run.note(visit).node);
  report_.rival = allowed.empty() ? Candidate{} : candidate_of(run.note(allowed.front()), plan);
  if (run.search().status() == Status::found && !goes_on_after_goal(plan))
    report_.rival.node = run.path().back();
  report_.taken = {};

  Flaw flaw = Flaw::stops_short;
  if (run.entries() < attempt_.order->size()) {
    const Spot spot = (*attempt_.order)[run.entries()];
    const ListedRun::Note* note = run.note_of(spot);
    report_.taken = note != nullptr ? candidate_of(*note, plan)
                                    : Candidate{.node = spot < plan.map.size() ? spot : no_node};
    if (allowed.empty())
      flaw = Flaw::takes_after_end;
    else if (spot >= plan.map.size() || plan.map.is_wall(spot))
      flaw = Flaw::takes_no_place;
    else if (run.entries() == 0)
      flaw = Flaw::takes_unreached;
    else if (note == nullptr)
      flaw = Flaw::takes_not_waiting;
    else
      flaw = note->waits ? Flaw::takes_too_soon : Flaw::takes_cast_off;
  }
  report_.findings.push_back({.flaw = flaw, .step = run.entries() + 1});
}

/// Where ties or the order of neighbours decide the answer, it is wrong only once every choice has been
/// tried.
Steps Check::check_listed_answer() {
  const bool says_none = attempt_.path.has_value();
  const bool follows_order = attempt_.order && report_.findings.empty() &&
                             std::ranges::count(report_.remarks, Remark::unconfirmed) == 0;
  const std::optional<std::vector<Spot>> none;
  std::vector<Plan> plans = follows_order ? std::vector<Plan>() : with_other_heuristics(plan_);
  plans.insert(plans.begin(), follows_order ? report_.followed.plan : plan_);
  std::int64_t budget = spare_steps + (follows_order ? std::ssize(*attempt_.order) : 0);
  bool is_open = false;
  for (const Plan& plan : plans) {
    Choices choices;
    bool has_more = true;
    for (; has_more && budget > 0; has_more = choices.turn()) {
      ListedRun run(plan, follows_order ? attempt_.order : none, choices, logging_);
      co_yield run_out(run, budget);
      is_open |= run.search().status() == Status::limit;
      if (!run.is_whole() || run.search().status() == Status::limit) continue;
      const std::vector<Node> path = run.path();
      const auto cost = path.empty() ? std::nullopt : std::optional(cost_of(path, plan_));
      if (says_none && !cost && attempt_.cost && !attempt_.costs(cost)) {
        report_.answer.reset();
        report_.findings.push_back({.flaw = Flaw::cost_of_search});
      }
      if (says_none ? !cost : attempt_.costs(cost)) co_return;
      if (!report_.answer) report_.answer = cost;
    }
    is_open |= has_more;
  }

  // No path at all costs less than the cheapest.
  const bool is_too_low = !says_none && *attempt_.cost >= 0 && *attempt_.cost < report_.best.cost &&
                          !plan_.order.counts_moves() && !attempt_.costs(report_.best.cost);
  if (is_open && !is_too_low)
    report_.remarks.push_back(says_none ? Remark::unconfirmed : Remark::cost_unconfirmed);
  else
    report_.findings.push_back({.flaw = says_none ? Flaw::missed_path : Flaw::cost_of_search});
}

} // namespace wayfront
