#include "lab/check/suspects.hpp"

#include "lab/check/conventions.hpp"

namespace wayfront {
namespace {

/// Whether the mistake has had no chance to change the order by the step at which the right program failed.
/// It would fail there too, and on a long log that takes time to find out.
bool fails_alike(const Program& program, SuspectName mistake, RefutedOrder refuted) {
  if (refuted.program == nullptr || program.plan.options.heuristic != refuted.program->plan.options.heuristic)
    return false;
  const auto [to_waiting, to_expanded] = refuted.cheaper_routes;
  if (mistake == SuspectName::never_improved) return !to_waiting && !to_expanded;
  if (mistake == SuspectName::parent_overwritten)
    return program.plan.order.counts_moves() ||
           (!to_expanded &&
            (program.rival == Rival::overwrites_parent || program.rival == Rival::overwrites_any_parent));
  const Grid* grid = program.plan.map.grid();
  return program.misreading == Misreading{.swaps_bounds = true} && grid->width() == grid->height();
}

class Lineup {
public:
  Lineup(const Plan& plan, const Attempt& attempt, std::optional<double> real_cost)
      : attempt_(&attempt), real_cost_(real_cost),
        guide_(attempt.path ? *attempt.path : std::span<const Spot>()), repeats_(attempt.repeats()),
        has_repeats_(attempt.has_repeats()), passes_goal_(attempt.passes_goal(plan)) {}

  /// Sets `fits` if some run of the program gives the attempt.
  Steps try_program(Program program, bool& fits) {
    if (!can_walk_path(program)) co_return;
    if (!attempt_->order) {
      co_yield try_tie_rules(program, fits);
      co_return;
    }
    program.runs_on = passes_goal_ && program.plan.options.goal_test == GoalTest::expand &&
                      program.plan.heuristic.estimate() == Estimate::zero;
    for (const Spares spares : {Spares::some, Spares::every}) {
      program.spares = has_repeats_ ? spares : Spares::none;
      Run run(program, {.guide = &guide_, .repeats = &repeats_});
      Following following;
      co_yield follow(run, *attempt_->order, following);
      // The log of a program that may never end can have been cut anywhere.
      const bool is_cut = program.slip == Slip::unmarked && has_repeats_ && !following.is_whole &&
                          following.entries == attempt_->order->size();
      fits = (following.is_whole || is_cut) && ends_alike(run, program);
      if (fits || !has_repeats_) break;
    }
  }

  [[nodiscard]] std::uint64_t spent() const { return spent_; }

private:
  /// Most programs are ruled out here, with no run. Notes the path's costs as the program sees them.
  bool can_walk_path(const Program& program) {
    const std::span<const Spot> path = guide_.path();
    if (path.empty()) return true;
    View view(program);
    if (path.front() != view.start() || path.back() == no_node || !view.is_goal(path.back())) return false;
    costs_along_.assign(1, 0);
    for (std::size_t at = 1; at < path.size(); ++at) {
      const std::span<const Move> moves = view.moves(path[at - 1]);
      const auto move = std::ranges::find(moves, path[at], &Move::to);
      if (move == moves.end() || guide_.index_of(path[at - 1]) != at - 1) return false;
      costs_along_.push_back(costs_along_.back() + move->cost);
    }
    return true;
  }

  [[nodiscard]] bool ends_alike(const Run& run, const Program& program) const {
    const Attempt& attempt = *attempt_;
    const Run::Arrival* goal = run.goal();
    if (goal == nullptr) return guide_.path().empty() && (!attempt.cost || attempt.costs(std::nullopt));
    if (attempt.path &&
        (attempt.path->empty() || (run.route(true) != *attempt.path && run.route(false) != *attempt.path)))
      return false;
    // One program prints the goal's g, and another adds up its path.
    const Unit unit = program.plan.map.unit();
    return !attempt.cost || attempt.costs(unit.number(goal->g)) ||
           (real_cost_ && attempt.costs(real_cost_)) ||
           (attempt.path && attempt.costs(unit.number(costs_along_.back())));
  }

  /// Whether a spot of the path has been expanded with a route that rules the path out.
  [[nodiscard]] bool has_strayed(const Run& run, const Program& program, Spot taken) const {
    const std::uint32_t index = guide_.index_of(taken);
    if (index == no_node || index == 0 || program.rival == Rival::overwrites_any_parent) return false;
    const Run::Arrival& arrival = *run.newest(taken);
    if (!program.reopens) return !guide_.leads(run.parent_of(arrival), taken);
    return program.slip != Slip::last_move_as_g && program.rival == Rival::wins_if_cheaper &&
           arrival.g < costs_along_[index] - run.slack(arrival.g);
  }

  Steps try_run(const Program& program, Steering steering, bool& fits) {
    steering.guide = &guide_;
    Run run(program, steering);
    const std::uint32_t patience = patience_for(program);
    for (Spot taken = run.step(); taken != no_node && run.steps() < patience; taken = run.step()) {
      if (++spent_ % steps_at_once == 0) co_yield Pause{};
      if (has_strayed(run, program, taken)) break;
    }
    // With no order to show it, a program that never ends has printed nothing.
    fits = run.is_over() && run.state() != Run::State::stuck && ends_alike(run, program);
    met_tie_ = run.met_tie();
  }

  Steps try_neighbour_orders(Program& program, std::span<const Steering> rules, bool& fits) {
    const std::uint64_t most = spent_ + 200'000;
    Options& options = program.plan.options;
    std::vector<Options> orders = with_each_neighbour_order(program.plan);
    const bool has_many = program.plan.map.grid() != nullptr && options.rules.diagonals;
    Random random(0);
    for (std::size_t turn = 0; turn < orders.size() + (has_many ? 3000 / rules.size() : 0); ++turn) {
      if (turn < orders.size()) options = orders[turn];
      for (std::uint32_t at = 1; turn >= orders.size() && at < all_directions; ++at)
        std::swap(options.rules.order[at], options.rules.order[random.below(at + 1)]);
      for (const Steering& steering : rules) {
        if (turn > 0 && steering.then >= Steering::Then::by_row) continue; // Its ties go by place alone.
        co_yield try_run(program, steering, fits);
        if (fits || spent_ > most) co_return;
      }
    }
  }

  /// With no order to follow, ties are steered towards the path, then settled by the usual rules, then by
  /// lot.
  Steps try_tie_rules(Program& program, bool& fits) {
    using enum Steering::First;
    using enum Steering::Then;
    if (program.slip == Slip::unmarked) co_return;
    // Where nearly everything ties, steering could walk any path on a grid, so only real rules count.
    const Priority priority = program.plan.order.priority;
    const bool is_stack = priority == Priority::most_moves;
    const bool is_flat = priority == Priority::g &&
                         (program.slip == Slip::last_move_as_g || program.slip == Slip::last_move_in_key);
    if (is_stack || is_flat) {
      co_yield try_neighbour_orders(program, usual_tie_rules().first(is_stack ? 1 : 4), fits);
      if (fits || program.plan.map.grid() != nullptr) co_return;
    }

    const std::uint64_t most = spent_ + 20'000;
    std::vector<Steering> trials{{.first = on_path}, {.first = off_path}};
    if (guide_.path().empty()) trials.clear();
    trials.insert(trials.end(), usual_tie_rules().begin(), usual_tie_rules().end());
    for (std::uint32_t seed = 0; seed < 36; ++seed)
      trials.push_back(
          {.first = std::array{any, on_path, off_path}[seed % 3], .then = at_random, .seed = seed});
    for (const Steering& steering : trials) {
      co_yield try_run(program, steering, fits);
      if (fits || !met_tie_ || (spent_ > most && steering.first != on_path)) co_return;
    }
  }

  const Attempt* attempt_;
  std::optional<double> real_cost_;
  Guide guide_;
  Repeats repeats_;
  bool has_repeats_;
  bool passes_goal_;
  bool met_tie_ = false;
  std::vector<Cost> costs_along_;
  std::uint64_t spent_ = 0;
};

} // namespace

Steps find_suspects(const Plan& plan, const Attempt& attempt, std::optional<double> real_cost,
                    RefutedOrder refuted, std::vector<SuspectName>& found) {
  // Past this, only the h that was meant is tried.
  constexpr std::uint64_t most_steps = 3'000'000;
  const std::vector<Plan> plans = with_likely_heuristics(plan);

  Lineup lineup(plan, attempt, real_cost);
  bool closed_set_fits = false;
  for (const Program& program : faulty_programs(plan, SuspectName::never_reopened))
    if (!closed_set_fits) co_yield lineup.try_program(program, closed_set_fits);

  for (std::size_t index = 0; index < suspect_name_names.size(); ++index) {
    using enum SuspectName;
    const auto mistake = static_cast<SuspectName>(index);
    const bool has_own_h = mistake == manhattan_diagonals || mistake == squared_distance;
    bool fits = mistake == never_reopened && closed_set_fits;
    for (const Plan& meant : plans) {
      for (const Program& program : faulty_programs(meant, mistake)) {
        // A closed set is a mistake of its own here, which needs no second one to explain it.
        if (fits || (closed_set_fits && !program.reopens && mistake != never_improved)) continue;
        if (!fails_alike(program, mistake, refuted)) co_yield lineup.try_program(program, fits);
      }
      if (fits || has_own_h || lineup.spent() > most_steps) break;
    }
    if (fits) found.push_back(mistake);
    co_yield Pause{};
  }
}

} // namespace wayfront
