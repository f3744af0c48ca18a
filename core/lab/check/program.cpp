#include "lab/check/program.hpp"

#include "errors/lab.hpp"
#include "plan/algorithm.hpp"
#include "search/listed_search.hpp"

namespace wayfront {
namespace {

std::optional<Plan> with_heuristic(const Plan& plan, std::string_view heuristic) {
  Options options = plan.options;
  options.heuristic = heuristic;
  Result<Plan> other = make_plan(plan.map, std::move(options));
  if (!other) return std::nullopt;
  return std::move(*other);
}

Program plain_program(const Plan& plan) {
  Program program{.plan = plan, .reopens = plan.revisit == Revisit::improve_reopen};
  if (plan.order.priority == Priority::fewest_moves) program.rival = Rival::loses;
  if (plan.order.priority == Priority::most_moves) program.rival = Rival::wins;
  if (plan.order.priority == Priority::h) program.rival = Rival::may_win;
  return program;
}

/// The expansions after which a depth-first tree search, a beam search, or any search of a vast world is not
/// followed further.
constexpr std::uint64_t listed_limit = 1'000'000;

bool can_be_made(const Plan& plan, SuspectName mistake) {
  if (is_listed(plan)) return false;
  const Priority priority = plan.order.priority;
  const Rules& rules = plan.options.rules;
  const bool is_astar = priority == Priority::g_plus_h;
  const bool uses_g = is_astar || priority == Priority::g;
  const bool is_grid = plan.map.grid() != nullptr;
  const bool has_diagonals = is_grid && rules.diagonals;
  switch (mistake) {
    using enum SuspectName;
  case max_heap:
    return !plan.order.counts_moves();
  case stale_loop:
  case zero_distances:
  case g_not_summed:
  case never_improved:
  case terrain_ignored:
    return uses_g;
  case visited_copy:
  case stack_for_queue:
    return priority == Priority::fewest_moves;
  case manhattan_diagonals:
    return is_astar && has_diagonals && rules.diagonal_cost < 2 &&
           plan.heuristic.estimate() != Estimate::manhattan;
  case goal_on_generation:
    return uses_g && plan.options.goal_test == GoalTest::expand;
  case never_reopened:
    return plan.revisit == Revisit::improve_reopen && !plan.heuristic.is_surely_consistent();
  case squared_distance:
    return is_astar;
  case h_alone:
    return is_astar && plan.heuristic.estimate() != Estimate::zero;
  case parent_overwritten:
    return uses_g || priority == Priority::fewest_moves;
  case unit_diagonals:
    return uses_g && has_diagonals && rules.diagonal_cost > 1;
  case cut_corners:
    return has_diagonals && rules.corners != Corners::always;
  case swapped_xy:
  case negative_index:
    // Off the map, h is worked out afresh, which a formula or landmarks do not allow.
    return is_grid && plan.heuristic.estimate() != Estimate::formula && plan.heuristic.landmarks() == nullptr;
  }
  std::unreachable();
}

/// Adds the ways to make a mistake in one right program.
void add_faulty(std::vector<Program>& all, Program program, SuspectName mistake) {
  Plan& plan = program.plan;
  const auto add = [&]() -> Program& { return all.emplace_back(program); };
  // A closed set makes no difference to most right programs, but it does to these.
  const auto add_open_and_closed = [&] {
    add();
    add().reopens = !program.reopens;
  };
  const auto add_estimating = [&](std::string_view heuristic) {
    std::optional<Plan> other = with_heuristic(plan, heuristic);
    if (!other) return;
    plan = std::move(*other);
    add_open_and_closed();
  };
  const auto add_closed = [&](std::initializer_list<Rival> rivals) {
    program.reopens = false;
    for (const Rival rival : rivals) add().rival = rival;
  };

  switch (mistake) {
    using enum SuspectName;
  case max_heap:
    program.slip = Slip::highest_first;
    program.reopens = plan.order.priority != Priority::h;
    add_open_and_closed();
    add_closed({Rival::wins_if_dearer});
    break;
  case stale_loop:
    add().slip = Slip::stuck_on_stale;
    break;
  case zero_distances:
    add().slip = Slip::zero_but_first;
    add().slip = Slip::all_zero;
    break;
  case visited_copy:
    add().slip = Slip::unmarked;
    break;
  case manhattan_diagonals:
    add_estimating("manhattan");
    break;
  case goal_on_generation:
    add().plan.options.goal_test = GoalTest::generate;
    break;
  case never_reopened:
    add().reopens = false;
    break;
  case squared_distance:
    add_estimating("dx*dx + dy*dy");
    break;
  case h_alone:
    plan.order.priority = Priority::h;
    add_open_and_closed();
    add_closed({Rival::may_win});
    break;
  case g_not_summed:
    for (const Slip slip : {Slip::last_move_as_g, Slip::last_move_in_key}) {
      program.slip = slip;
      program.reopens = false;
      add_open_and_closed();
    }
    break;
  case never_improved:
    add_closed({Rival::loses, Rival::wins_unsorted});
    break;
  case parent_overwritten:
    add_closed({Rival::overwrites_parent, Rival::overwrites_route, Rival::overwrites_any_parent});
    if (!plan.order.counts_moves()) add_closed({Rival::wins});
    break;
  case terrain_ignored:
    program.ignores_costs = true;
    add_open_and_closed();
    break;
  case unit_diagonals:
    plan.options.rules.diagonal_cost = 1;
    add_open_and_closed();
    break;
  case cut_corners:
    add().plan.options.rules.corners = Corners::always;
    if (plan.options.rules.corners == Corners::never) add().plan.options.rules.corners = Corners::one_wall;
    break;
  case swapped_xy:
    add().misreading = {.swaps_cells = true};
    add().misreading = {.swaps_cells = true, .swaps_bounds = true};
    add().misreading = {.swaps_cells = true, .swaps_bounds = true, .swaps_ends = true};
    add().misreading = {.swaps_ends = true};
    add().misreading = {.swaps_bounds = true};
    break;
  case negative_index:
    for (const Wrap wrap : {Wrap::negative, Wrap::negative_shared, Wrap::far_side})
      add().misreading.wrap = wrap;
    break;
  case stack_for_queue:
    plan.order.priority = Priority::most_moves;
    add_closed({Rival::loses, Rival::wins});
    break;
  }
}

} // namespace

Result<Plan> plan_to_check(Plan plan) {
  if (plan.map.has_negative_cost()) return fail(errors::check_negative_costs);
  const bool is_list = is_listed(plan);
  if (!plan.algorithm->can_be_practised || plan.options.bidirectional || (plan.options.tree && !is_list))
    return fail(errors::cannot_check,
                titles_where([](const Algorithm& other) { return other.can_be_practised; }));
  plan.options.mistake.reset();
  plan.options.limit = is_list || plan.map.world().is_vast() ? std::optional(listed_limit) : std::nullopt;
  plan.start = plan.algorithm->implementation->start;
  return plan;
}

std::vector<Program> right_programs(const Plan& plan) {
  std::vector<Program> all(2, plain_program(plan));
  Program& other = all.back();
  if (plan.order.priority == Priority::fewest_moves)
    other.plan.options.goal_test =
        plan.options.goal_test == GoalTest::expand ? GoalTest::generate : GoalTest::expand;
  else if (plan.order.priority == Priority::most_moves)
    other.rival = Rival::loses; // It marks a node when it pushes it.
  else if (plan.order.priority == Priority::h)
    other.reopens = true;
  else if (other.reopens && plan.options.weight > 1)
    other.reopens = false; // Weighted A* keeps its bound without.
  else
    all.pop_back();
  // Neither promises anything that an early test could break.
  if (plan.order.priority == Priority::most_moves || plan.order.priority == Priority::h)
    for (const std::size_t at : {0, 1})
      all.emplace_back(Program(all[at])).plan.options.goal_test = GoalTest::generate;
  return all;
}

std::vector<Program> faulty_programs(const Plan& plan, SuspectName mistake) {
  std::vector<Program> all;
  if (!can_be_made(plan, mistake)) return all;
  for (Program& program : right_programs(plan)) add_faulty(all, std::move(program), mistake);
  return all;
}

std::vector<Plan> with_other_heuristics(const Plan& plan) {
  std::vector<Plan> plans;
  if (plan.options.heuristic != "auto") return plans;
  for (const Estimate estimate :
       {Estimate::manhattan, Estimate::octile, Estimate::euclidean, Estimate::chebyshev, Estimate::misplaced,
        Estimate::conflicts, Estimate::zero}) {
    if (estimate == plan.heuristic.estimate() && plan.heuristic.scale() == 1) continue;
    // Greedy search with no h may take anything.
    if (estimate == Estimate::zero && plan.order.priority == Priority::h) continue;
    if (auto other = with_heuristic(plan, estimate_names[std::to_underlying(estimate)]))
      plans.push_back(std::move(*other));
  }
  return plans;
}

std::vector<Plan> with_likely_heuristics(const Plan& plan) {
  std::vector<Plan> plans{plan};
  for (Plan& other : with_other_heuristics(plan))
    if (other.heuristic.estimate() != Estimate::zero &&
        (other.heuristic.is_surely_consistent() || plan.order.priority == Priority::h))
      plans.push_back(std::move(other));
  return plans;
}

} // namespace wayfront
