#include "lab/check/check.hpp"

#include "errors/lab.hpp"
#include "lab/check/conventions.hpp"
#include "lab/optimal.hpp"
#include "plan/algorithm.hpp"
#include "world/puzzle.hpp"

namespace wayfront {
namespace {

/// The expansions to spend on a puzzle's shortest solution.
constexpr std::uint64_t puzzle_limit = 5'000'000;

/// No search of a large puzzle could show this.
bool is_barred_by_parity(const Plan& plan) {
  const Boards* boards = plan.map.world().boards();
  return boards != nullptr && std::ranges::none_of(plan.options.goals, [&](Node goal) {
           return boards->puzzle.parity(boards->table[plan.options.start], boards->table[goal]).is_reachable;
         });
}

bool has_move(const Plan& plan, Space& space, Node from, Node to) {
  bool has = false;
  if (!plan.map.is_wall(from))
    space.for_each_move(from, no_node, [&](const Move& move) { has |= move.to == to; });
  return has;
}

std::optional<Flaw> flaw_of_move(const Plan& plan, Space& space, Spot from, Spot to) {
  const auto is_place = [&](Spot spot) { return spot < plan.map.size() && !plan.map.is_wall(spot); };
  if (!is_place(to)) return Flaw::enters_no_place;
  // Only a first spot can be no place here, and that is a wrong start.
  if (!is_place(from) || has_move(plan, space, from, to)) return std::nullopt;
  const Point step = point_of(plan.map, to) - point_of(plan.map, from);
  if (std::abs(step.x) != 1 || std::abs(step.y) != 1) return Flaw::no_such_move;
  return plan.options.rules.diagonals ? Flaw::cuts_corner : Flaw::diagonal_move;
}

/// The most moves that the search's path may have, given a path with the fewest.
std::optional<std::uint64_t> most_moves(const Plan& plan, const Answer& best) {
  return plan.algorithm->finds == Finds::fewest_moves && !best.path.empty()
             ? std::optional<std::uint64_t>(best.path.size() - 1)
             : plan.options.depth_limit;
}

Plan plan_for_best(const Plan& plan) {
  Options options{.start = plan.options.start,
                  .goals = plan.options.goals,
                  .goals_fit_given_h = false,
                  .rules = plan.options.rules};
  if (plan.algorithm->finds == Finds::fewest_moves || plan.options.depth_limit) options.algorithm = "bfs";
  if (plan.map.kind() == WorldKind::puzzle) {
    options = cheapest_options(plan.map, std::move(options));
    options.limit = puzzle_limit;
  }
  if (Result<Plan> best = make_plan(plan.map, options)) return std::move(*best);
  options.algorithm = "dijkstra";
  return *make_plan(plan.map, std::move(options));
}

std::optional<double> cost_if_found(const Answer& answer) {
  return answer.status == Status::found ? std::optional(answer.cost) : std::nullopt;
}

} // namespace

Result<std::unique_ptr<Check>> Check::start(const Plan& plan, Attempt attempt) {
  Result<Plan> meant = plan_to_check(plan);
  if (!meant) return std::unexpected(meant.error());
  if (plan.options.goals.empty() && (attempt.path || attempt.cost)) return fail(errors::check_needs_goal);
  return std::make_unique<Check>(std::move(*meant), std::move(attempt));
}

Check::Check(Plan plan, Attempt attempt)
    : plan_(std::move(plan)), attempt_(std::move(attempt)), work_(check_all()) {
  report_.followed = right_programs(plan_).front();
  // A search that can take ever longer keeps a limit, which must leave room for their order.
  if (plan_.options.limit && attempt_.order) *plan_.options.limit += attempt_.order->size();
}

Steps Check::check_all() {
  const bool is_list = is_listed(plan_);
  if (attempt_.order) co_yield is_list ? check_listed_order() : check_order();
  if (is_barred_by_parity(plan_)) {
    report_.best = {.status = Status::no_path};
  } else if (!plan_.options.goals.empty()) {
    const Plan for_best = plan_for_best(plan_);
    co_yield solve_into(for_best, report_.best);
    // Under a depth limit, a path that is too long is as good as none.
    if (plan_.options.depth_limit && report_.best.path.size() > *plan_.options.depth_limit + 1)
      report_.best = {.status = Status::cutoff};
  }
  if (attempt_.path || attempt_.cost) co_yield find_promise();
  const bool knows_best = report_.best.status != Status::limit;
  const bool is_by_choice = is_list && report_.best.status == Status::found && report_.factor != 1;
  if (is_by_choice && (attempt_.path ? attempt_.path->empty() && may_miss_path() : attempt_.cost.has_value()))
    co_yield check_listed_answer();
  else if (attempt_.path)
    check_path();
  else if (attempt_.cost && knows_best)
    co_yield check_cost_alone();
  if (!knows_best && (attempt_.path || attempt_.cost) && report_.findings.empty() &&
      (report_.factor || !report_.path_cost))
    report_.remarks.push_back(Remark::unconfirmed);

  if (!report_.findings.empty()) {
    // With no order to follow, each faulty program could go through all of a puzzle's boards.
    if (!is_list && (attempt_.order || plan_.map.kind() != WorldKind::puzzle))
      co_yield find_suspects(plan_, attempt_, report_.path_cost, refuted_, report_.suspects);
    co_return;
  }
  if (std::ranges::count(report_.remarks, Remark::unconfirmed) > 0) co_return;
  const Program& followed = report_.followed;
  Plan own = followed.plan;
  if (own.revisit == Revisit::improve_reopen && !followed.reopens) {
    own.revisit = Revisit::improve;
    own.options.reopen = false;
  }
  // Wayfront's own search logs no stale entry, and no goal that it only saw.
  if (attempt_.order) attempt_.order = report_.expanded;
  co_yield find_settings(own, attempt_, report_.settings);
  if (!report_.settings && !is_path_accounted_for()) report_.remarks.push_back(Remark::path_unconfirmed);
}

bool Check::is_path_accounted_for() const {
  if (!report_.path_cost || report_.factor == 1 || plan_.algorithm->finds == Finds::fewest_moves) return true;
  if (!attempt_.order) return false;
  std::vector<bool> is_expanded(plan_.map.size());
  for (const Node node : report_.expanded) is_expanded[node] = true;
  return std::ranges::all_of(*attempt_.path,
                             [&](Node node) { return is_expanded[node] || plan_.is_goal(node); });
}

Steps Check::solve_into(const Plan& plan, Answer& answer) {
  Workspace workspace;
  const auto search = plan.start({.plan = plan, .workspace = workspace});
  for (search->advance(steps_at_once); search->status() == Status::running; search->advance(steps_at_once))
    co_yield Pause{};
  answer = answer_of(*search, plan);
}

Steps Check::find_promise() {
  for (;;) {
    if (checks_.allow(steps_at_once)) report_.factor = guarantee_of(plan_, checks_).factor;
    if (checks_.progress() == 1) break;
    co_yield Pause{};
  }
}

bool Check::may_miss_path() const { return plan_.order.priority == Priority::h && !plan_.options.backtrack; }

void Check::check_path() {
  const std::vector<Spot>& path = *attempt_.path;
  const Answer& best = report_.best;
  std::vector<Finding>& findings = report_.findings;
  if (path.empty()) {
    if (best.status == Status::found) {
      findings.push_back({.flaw = Flaw::missed_path});
    } else if (best.status != Status::limit && attempt_.cost && !attempt_.costs(std::nullopt)) {
      findings.push_back({.flaw = Flaw::cost_of_search});
    }
    return;
  }

  const std::size_t before = findings.size();
  const auto moves = static_cast<std::uint32_t>(path.size() - 1);
  if (path.front() != plan_.options.start) findings.push_back({.flaw = Flaw::wrong_start, .step = 1});
  const auto space = make_space(plan_);
  for (std::uint32_t move = 1; move <= moves; ++move) {
    if (const std::optional<Flaw> flaw = flaw_of_move(plan_, *space, path[move - 1], path[move])) {
      findings.push_back({.flaw = *flaw, .step = move});
      break;
    }
  }
  if (path.front() == plan_.options.start && !plan_.is_goal(path.back()))
    findings.push_back({.flaw = Flaw::wrong_end, .step = std::max(moves, 1U)});
  if (findings.size() > before) return;

  // Move by move, since a path that goes round in circles may cost more than a `Cost` holds.
  double cost = 0;
  for (std::uint32_t move = 0; move < moves; ++move) cost += cost_of(std::span(path).subspan(move, 2), plan_);
  if (cost <= plan_.map.unit().number(plan_.map.cost_bound())) cost = cost_of(path, plan_);
  report_.path_cost = cost;

  if (const auto most = most_moves(plan_, best)) {
    if (moves > *most) findings.push_back({.flaw = Flaw::more_moves});
  } else if (report_.factor && best.status == Status::found) {
    const bool is_exact = *report_.factor == 1 && !plan_.map.world().rounds_moves(plan_.options.rules);
    if (cost > *report_.factor * best.cost * (is_exact ? 1 : 1 + 1e-9))
      findings.push_back({.flaw = Flaw::dearer});
  }
  if (attempt_.cost && !attempt_.costs(cost)) findings.push_back({.flaw = Flaw::cost_of_path});
}

/// Where ties decide the cost, it is wrong only once every choice among them has been tried.
Steps Check::check_cost_alone() {
  const Answer& best = report_.best;
  const bool follows_order = attempt_.order && report_.findings.empty();
  const auto refuse = [&](std::optional<double> answer) {
    report_.answer = answer;
    report_.findings.push_back({.flaw = Flaw::cost_of_search});
  };
  if (best.status != Status::found || report_.factor == 1) {
    if (!attempt_.costs(cost_if_found(best))) refuse(cost_if_found(best));
    co_return;
  }
  Answer own;
  co_yield solve_into(plan_, own);
  if (!follows_order && attempt_.costs(own.cost)) co_return;

  std::optional<double> example = follows_order ? std::nullopt : std::optional(own.cost);
  std::vector<Program> programs = right_programs(follows_order ? report_.followed.plan : plan_);
  if (!follows_order)
    for (const Plan& other : with_other_heuristics(plan_))
      for (Program& program : right_programs(other)) programs.push_back(std::move(program));
  std::int64_t budget = 300'000;
  for (Program& program : programs) {
    program.spares = follows_order ? report_.followed.spares : Spares::none;
    program.runs_on = report_.followed.runs_on;
    bool is_allowed = follows_order;
    if (!is_allowed) co_yield is_allowed_heuristic(program.plan, is_allowed);
    Choices choices;
    for (bool has_more = is_allowed; has_more && budget > 0; has_more = choices.turn()) {
      Run run(program, {.choices = &choices});
      Following following{.is_whole = !follows_order};
      if (follows_order) co_yield follow(run, *attempt_.order, following);
      while (!follows_order && !run.is_over() && budget > 0) {
        const std::vector<Spot> allowed = run.allowed();
        run.take(allowed[choices.pick(static_cast<std::uint32_t>(allowed.size()))]);
        budget -= 1 + (run.waiting_at_most() / 16);
        if (run.steps() % 16 == 0) co_yield Pause{};
      }
      budget -= following.entries;
      co_yield Pause{};
      if (!following.is_whole || run.goal() == nullptr) continue;
      const double cost = cost_of(run.route(false), plan_);
      if (attempt_.costs(cost) || attempt_.costs(cost_of(run.route(true), plan_))) co_return;
      example = example.value_or(cost);
    }
  }

  const double cost = *attempt_.cost;
  const double least =
      plan_.order.priority == Priority::fewest_moves
          ? static_cast<double>(best.path.size() - 1) * plan_.map.unit().number(plan_.cheapest_move())
          : best.cost;
  const double most =
      report_.factor ? *report_.factor * best.cost : plan_.map.unit().number(plan_.map.cost_bound());
  const bool is_in_range = (cost >= least && cost <= most) || attempt_.costs(least);
  if (budget <= 0 && is_in_range)
    report_.remarks.push_back(Remark::cost_unconfirmed);
  else
    refuse(example.value_or(own.cost));
}

} // namespace wayfront
