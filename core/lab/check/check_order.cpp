// The part of a check that follows the order of expansion.
#include "lab/check/check.hpp"

namespace wayfront {
namespace {

Candidate candidate_at(const Run& run, const Plan& plan, Spot spot) {
  const Run::Arrival* arrival = run.newest(spot);
  if (arrival == nullptr) return {.node = spot < plan.map.size() ? spot : no_node};
  const Unit unit = plan.map.unit();
  return {.node = spot,
          .g = unit.number(arrival->g),
          .h = unit.number(plan.heuristic(spot)),
          .key = plan.order.counts_moves() ? 0 : unit.number(arrival->key),
          .queued_at = arrival->queued_at,
          .taken_at = arrival->taken_at};
}

} // namespace

Steps Check::is_allowed_heuristic(const Plan& other, bool& is_allowed) {
  is_allowed = other.order.priority == Priority::h || other.options.heuristic == plan_.options.heuristic;
  if (is_allowed) co_return;
  for (HeuristicChecks checks;;) {
    if (checks.allow(steps_at_once))
      is_allowed = checks.holds(HeuristicChecks::Claim::admissible, other, false);
    if (checks.progress() == 1) break;
    co_yield Pause{};
  }
}

/// A stale entry whose key ties with its live one, as all do in greedy search, may be logged first. Looks for
/// such entries whose removal leaves a right order.
Steps Check::drop_early_stale(const Plan& plan, bool& has_dropped) {
  const std::vector<Spot>& order = *attempt_.order;
  const Guide last_entries(order);
  for (Program& program : right_programs(plan)) {
    program.spares = Spares::some;
    std::int64_t budget = 20'000 + std::ssize(order);
    Choices choices;
    for (bool has_more = true; has_more && budget > 0; has_more = choices.turn()) {
      Run run(program, {.repeats = &repeats_});
      std::vector<Spot> kept;
      std::uint32_t at = 0;
      for (; at < order.size() && run.state() == Run::State::running; ++at) {
        if (--budget % steps_at_once == 0) co_yield Pause{};
        const Run::Arrival* arrival = run.newest(order[at]);
        if (arrival != nullptr && arrival->waits && last_entries.index_of(order[at]) > at &&
            run.has_spare(order[at]) && choices.pick(2) == 0) {
          run.take_spare(order[at]);
          continue;
        }
        if (!run.take(order[at])) break;
        kept.push_back(order[at]);
      }
      run.conclude();
      if (at < order.size() || !run.is_over()) continue;
      co_yield is_allowed_heuristic(plan, has_dropped);
      has_dropped &= kept.size() < order.size();
      if (has_dropped) attempt_.order = std::move(kept);
      co_return;
    }
  }
}

Steps Check::check_order() {
  const bool has_repeats = attempt_.has_repeats();
  repeats_ = attempt_.repeats();
  const bool may_run_on = attempt_.passes_goal(plan_) && plan_.heuristic.estimate() == Estimate::zero &&
                          plan_.options.goal_test == GoalTest::expand;
  std::vector<Plan> plans{plan_};
  Following furthest;
  std::int64_t best_score = -1;
  for (std::size_t index = 0; index < plans.size() && !furthest.is_whole; ++index) {
    std::vector<Program> programs = right_programs(plans[index]);
    for (Program& program : programs) program.spares = has_repeats ? Spares::some : Spares::none;
    const std::size_t usual = programs.size();
    for (std::size_t at = 0; at < usual && has_repeats; ++at)
      programs.emplace_back(Program(programs[at])).spares = Spares::every;
    for (std::size_t at = 0, count = programs.size(); at < count && may_run_on; ++at)
      if (programs[at].plan.options.goal_test == GoalTest::expand)
        programs.emplace_back(Program(programs[at])).runs_on = true;

    for (std::size_t at = 0; at < programs.size() && !furthest.is_whole; ++at) {
      const Program& program = programs[at];
      Run run(program, {.repeats = &repeats_});
      Following following;
      std::vector<Node> expanded;
      co_yield follow(run, *attempt_.order, following, &expanded);
      const std::int64_t score =
          std::int64_t{following.entries} - (index > 0 || at >= usual ? convincing_lead : 0);
      if (!following.is_whole && (score <= best_score || program.runs_on)) continue;
      bool is_allowed = false;
      co_yield is_allowed_heuristic(program.plan, is_allowed);
      if (!is_allowed) break;

      best_score = score;
      furthest = following;
      report_.followed = program;
      report_.expanded = std::move(expanded);
      report_.remarks.clear();
      const auto remark = [&](bool holds, Remark remark) {
        if (holds) report_.remarks.push_back(remark);
      };
      remark(following.lacks_goal, Remark::goal_left_off);
      remark(run.took_spare(), Remark::stale_logged);
      remark(program.plan.options.goal_test == GoalTest::generate &&
                 plan_.options.goal_test == GoalTest::expand,
             Remark::goal_on_sight);
      remark(index > 0, Remark::other_heuristic);
      remark(program.reopens != programs.front().reopens, Remark::other_reopening);
      remark(program.runs_on, Remark::runs_on);
    }
    if (index == 0 && !furthest.is_whole)
      for (Plan& other : with_other_heuristics(plan_)) plans.push_back(std::move(other));
  }
  if (furthest.is_whole) co_return;

  bool has_dropped = false;
  for (const Plan& plan : plans)
    if (has_repeats && !has_dropped && !plan.order.counts_moves())
      co_yield drop_early_stale(plan, has_dropped);
  if (!has_dropped) {
    co_yield explain_order(furthest);
    co_return;
  }
  co_yield check_order();
  if (std::ranges::count(report_.remarks, Remark::stale_logged) == 0)
    report_.remarks.push_back(Remark::stale_logged);
}

Steps Check::explain_order(Following following) {
  const std::span<const Spot> order = *attempt_.order;
  const Plan& plan = report_.followed.plan;
  Run run(report_.followed, {.first = Steering::First::deepest, .repeats = &repeats_});
  for (const Spot spot : order.first(following.entries))
    if (run.take(spot) && run.steps() % steps_at_once == 0) co_yield Pause{};

  refuted_ = {.program = &report_.followed, .cheaper_routes = run.cheaper_routes()};
  report_.allowed = run.allowed();
  if (!report_.allowed.empty()) report_.rival = candidate_at(run, plan, report_.allowed.front());
  if (run.state() == Run::State::found) report_.rival = candidate_at(run, plan, run.goal()->spot);
  Flaw flaw = Flaw::stops_short;
  if (following.entries < order.size()) {
    const Spot spot = order[following.entries];
    const Run::Arrival* arrival = run.newest(spot);
    report_.taken = candidate_at(run, plan, spot);
    if (report_.allowed.empty())
      flaw = Flaw::takes_after_end;
    else if (spot >= plan.map.size() || plan.map.is_wall(spot))
      flaw = Flaw::takes_no_place;
    else if (arrival == nullptr)
      flaw = Flaw::takes_unreached;
    else
      flaw = arrival->waits ? Flaw::takes_too_soon : Flaw::takes_again;
  }
  report_.findings.push_back({.flaw = flaw, .step = following.entries + 1});
}

} // namespace wayfront
