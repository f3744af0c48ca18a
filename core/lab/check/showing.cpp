#include "lab/check/showing.hpp"

#include "kinds/small_maps.hpp"
#include "lab/check/conventions.hpp"
#include "search/answer.hpp"

#include <functional>

namespace wayfront {
namespace {

constexpr std::uint32_t most_cells = 36;
constexpr std::uint32_t most_nodes = 8;

struct Outcome {
  std::vector<Spot> order;
  /// Nothing if the run, or tracing its path back, never ends.
  std::optional<std::vector<Spot>> path;
  Cost g = 0;
  bool has_overrun = false;
};

Steps run_out(const Program& program, Steering steering, Outcome& outcome) {
  Run run(program, steering);
  const std::uint32_t patience = patience_for(program);
  for (Spot taken = run.step(); taken != no_node && run.steps() < patience; taken = run.step()) {
    outcome.order.push_back(taken);
    if (run.steps() % steps_at_once == 0) co_yield Pause{};
  }
  outcome.has_overrun = run.view().has_overrun();
  if (!run.is_over() || run.state() == Run::State::stuck) co_return;
  std::vector<Spot> route = run.route(true);
  if (run.goal() != nullptr && route.empty()) co_return;
  outcome.path = std::move(route);
  if (run.goal() != nullptr) outcome.g = run.goal()->g;
}

/// On a small map, with no pause.
Outcome outcome_of(const Program& program, const Steering& steering) {
  Outcome outcome;
  for (Steps work = run_out(program, steering, outcome); !work.advance();) {
  }
  return outcome;
}

/// Whether a path is what the plan's search should give, by the answer of a right program.
bool is_right(const Plan& plan, const Outcome& right, const Outcome& outcome) {
  if (!outcome.path) return false;
  const std::vector<Spot>& path = *outcome.path;
  if (path.empty() || right.path->empty()) return path == *right.path;
  if (path.front() != plan.options.start || !plan.is_goal(path.back())) return false;
  const Program plain{.plan = plan};
  View view(plain);
  for (std::size_t at = 1; at < path.size(); ++at)
    if (std::ranges::count(view.moves(path[at - 1]), path[at], &Move::to) == 0) return false;
  if (plan.order.priority == Priority::fewest_moves) return path.size() == right.path->size();
  if (plan.order.priority == Priority::most_moves || plan.order.priority == Priority::h) return true;
  return cost_of(path, plan) <= std::max(plan.options.weight, 1.0) * cost_of(*right.path, plan) * (1 + 1e-9);
}

/// The best answer that the plan's search can be asked for.
Program yardstick_for(const Plan& plan) {
  Program program = right_programs(plan).front();
  program.plan.options.goal_test = GoalTest::expand;
  if (plan.order.priority == Priority::g_plus_h) program.plan.order.priority = Priority::g;
  return program;
}

/// Lengths as costs leave few detours that pay. h is made afresh: the true cost, or else 0.
void scramble_costs(Draft& graph, Random& random) {
  constexpr std::uint32_t far = 50;
  std::vector<std::uint32_t>& edges = graph.edges;
  for (std::size_t at = 0; at < edges.size(); at += 3)
    edges[at + 2] = 1 + random.below(random.chance(50) ? 3 : 9);
  std::vector<std::uint32_t>& h = graph.estimates;
  if (h.empty()) return;
  std::ranges::fill(h, far);
  h[graph.goal] = 0;
  for (std::size_t round = 0; round < h.size(); ++round) {
    for (std::size_t at = 0; at < edges.size(); at += 3) {
      h[edges[at]] = std::min(h[edges[at]], h[edges[at + 1]] + edges[at + 2]);
      h[edges[at + 1]] = std::min(h[edges[at + 1]], h[edges[at]] + edges[at + 2]);
    }
  }
  for (std::uint32_t& value : h) value = random.chance(40) ? 0 : value;
}

/// Makes small maps like the model's, and shrinks one as far as its worth allows.
class SmallMapHunt {
public:
  using Worth = std::function<std::uint32_t(const Plan&)>;

  SmallMapHunt(const Plan& model, Worth worth)
      : model_(&model), maps_(model.map.world().small_maps()), worth_(std::move(worth)) {}

  /// Stops at a map that is worth `enough`. Otherwise it gives the best of `tries`, if any is worth `least`.
  Steps hunt(std::uint32_t seed, std::uint32_t tries, bool has_terrain, std::uint32_t least,
             std::uint32_t enough, std::optional<Draft>& found) {
    const bool is_grid = model_->map.grid() != nullptr;
    Random random(seed);
    std::uint32_t best = least - 1;
    for (std::uint32_t tried = 0; tried < tries && best < enough;) {
      Draft draft = maps_->suspect(*model_, (has_terrain || !is_grid) && random.chance(70), random);
      if (draft.size() > (is_grid ? most_cells : most_nodes)) continue;
      const Estimate estimate = model_->heuristic.estimate();
      if (estimate != Estimate::given) draft.estimates.clear();
      // Any other h goes by the nodes' positions, and needs costs that do too.
      if (estimate == Estimate::given || estimate == Estimate::zero) scramble_costs(draft, random);
      ++tried;
      if (const std::uint32_t worth = worth_of(draft); worth > best) {
        best = worth;
        found = std::move(draft);
      }
      co_yield Pause{};
    }
    for (bool shrunk = found.has_value(); std::exchange(shrunk, false);) {
      for (const SmallMaps::Shrinker way : maps_->shrinkers()) {
        for (std::uint32_t part = 0; part < found->size() + found->edges.size(); ++part) {
          Draft smaller = *found;
          if (!way(smaller, part)) continue;
          co_yield Pause{};
          if (worth_of(smaller) < best) continue;
          found = std::move(smaller);
          shrunk = true;
        }
      }
    }
  }

private:
  std::uint32_t worth_of(const Draft& draft) {
    const Result<Map> map = maps_->map_of(draft);
    if (!map) return 0;
    Options options = model_->options;
    options.start = draft.start;
    options.landmarks_at.clear();
    options.goals = {draft.goal};
    options.goals_fit_given_h = model_->heuristic.estimate() == Estimate::given;
    Result<Plan> plan = make_plan(*map, std::move(options));
    if (!plan) return 0;
    // These maps have positions, which the model may lack.
    if (model_->heuristic.estimate() == Estimate::zero) plan->heuristic = {};
    return worth_(*plan);
  }

  const Plan* model_;
  std::unique_ptr<SmallMaps> maps_;
  Worth worth_;
};

/// Some programs, and the different runs that they give under a few tie rules.
struct Repertoire {
  std::vector<Program> programs;
  std::vector<Outcome> runs;
};

bool are_alike(const Outcome& one, const Outcome& other) {
  return one.path == other.path && one.order == other.order;
}

Repertoire repertoire_of(std::vector<Program> programs) {
  Repertoire all{.programs = std::move(programs), .runs = {}};
  for (const Program& program : all.programs) {
    for (const Steering& steering : usual_tie_rules().first(4)) {
      Outcome outcome = outcome_of(program, steering);
      if (std::ranges::none_of(all.runs, [&](const Outcome& run) { return are_alike(run, outcome); }))
        all.runs.push_back(std::move(outcome));
    }
  }
  return all;
}

/// Whether any choice among ties lets one of the programs give that run, as a check would find.
bool can_give(const Repertoire& all, const Outcome& outcome) {
  if (std::ranges::any_of(all.runs, [&](const Outcome& run) { return are_alike(run, outcome); })) return true;
  if (!outcome.path) return false;
  const Guide guide(*outcome.path);
  return std::ranges::any_of(all.programs, [&](const Program& program) {
    Run run(program, {.guide = &guide});
    return std::ranges::all_of(outcome.order, [&](Spot spot) { return run.take(spot); }) && run.is_over() &&
           run.route(true) == *outcome.path;
  });
}

/// 0 if the two can be taken for each other, 1 if it takes the order to tell them apart, and 2 if the path
/// does.
std::uint32_t distance(const Repertoire& one, const Repertoire& other) {
  if (std::ranges::any_of(one.runs, [&](const Outcome& run) { return can_give(other, run); }) ||
      std::ranges::any_of(other.runs, [&](const Outcome& run) { return can_give(one, run); }))
    return 0;
  const auto shared = std::ranges::find_first_of(one.runs, other.runs, {}, &Outcome::path, &Outcome::path);
  return shared == one.runs.end() ? 2 : 1;
}

} // namespace

Steps run_mistake(Plan plan, SuspectName mistake, FaultyRun& result) {
  Outcome right;
  const Program yardstick = yardstick_for(plan);
  co_yield run_out(yardstick, {}, right);
  std::size_t spent = 0;
  int best = -1;
  for (const Program& program : faulty_programs(plan, mistake)) {
    for (const Steering& steering : usual_tie_rules()) {
      Outcome outcome;
      co_yield run_out(program, steering, outcome);
      spent += outcome.order.size();
      result.may_crash |= outcome.has_overrun;
      result.may_hang |= !outcome.path;
      if (const int worth = outcome.path ? (is_right(plan, right, outcome) ? 0 : 2) : 1; worth > best) {
        best = worth;
        result.attempt = {.order = std::move(outcome.order), .path = std::move(outcome.path), .cost = {}};
        if (result.attempt.path && !result.attempt.path->empty())
          result.attempt.cost = plan.map.unit().number(outcome.g);
      }
      if (spent > 200'000) break;
    }
  }
}

Steps find_exposing_map(Plan model, SuspectName mistake, std::uint32_t seed, bool has_terrain,
                        std::optional<Draft>& found) {
  const std::size_t ways = faulty_programs(model, mistake).size();
  for (std::size_t turn = 0; turn < ways && !found; ++turn) {
    SmallMapHunt maps(model, [&](const Plan& plan) -> std::uint32_t {
      const std::vector<Program> programs = faulty_programs(plan, mistake);
      if (programs.size() != ways) return 0;
      const Program& program = programs[(seed + turn) % ways];
      const Outcome right = outcome_of(yardstick_for(plan), {});
      // With no marks, a program is only slow where there is a path.
      if (program.slip == Slip::unmarked && !right.path->empty()) return 0;
      const auto goes_right = [&](const Steering& steering) {
        return is_right(plan, right, outcome_of(program, steering));
      };
      if (std::ranges::any_of(usual_tie_rules(), goes_right)) return 0;
      for (std::uint32_t lot = 0; lot < 12; ++lot)
        if (goes_right({.then = Steering::Then::at_random, .seed = lot})) return 0;
      // The map is no use if the right program fails on it too.
      return is_right(plan, right, outcome_of(right_programs(plan).front(), {})) ? 1 : 0;
    });
    co_yield maps.hunt(seed, model.map.grid() != nullptr ? 1500 : 6000, has_terrain, 1, 1, found);
  }
}

Steps find_telling_map(Plan model, std::vector<SuspectName> mistakes, std::optional<Draft>& found) {
  // A pair counts for more than all the mistakes that show, and a path for more than an order.
  const auto count = static_cast<std::uint32_t>(mistakes.size());
  const std::uint32_t pair = (2 * count) + 1;
  SmallMapHunt maps(model, [&](const Plan& plan) {
    const Repertoire right = repertoire_of(right_programs(plan));
    const std::vector<Plan> plans = with_likely_heuristics(plan);
    std::vector<Repertoire> all;
    std::uint32_t worth = 0;
    for (const SuspectName mistake : mistakes) {
      std::vector<Program> programs;
      for (const Plan& likely : plans)
        for (Program& program : faulty_programs(likely, mistake)) programs.push_back(std::move(program));
      Repertoire own = repertoire_of(std::move(programs));
      if (own.runs.empty()) return 0U;
      worth += distance(own, right);
      for (const Repertoire& other : all) worth += pair * distance(own, other);
      all.push_back(std::move(own));
    }
    return worth;
  });
  if (count > 1)
    co_yield maps.hunt(0, 1200 / count, true, pair, (pair * count * (count - 1)) + (2 * count), found);
}

} // namespace wayfront
