#include "plan/plan.hpp"

#include "algorithms/bidirectional.hpp"
#include "algorithms/mistakes.hpp"
#include "errors/heuristics.hpp"
#include "errors/searches.hpp"
#include "heap_sort.hpp"
#include "heuristics/formula.hpp"
#include "heuristics/landmarks.hpp"
#include "limits.hpp"
#include "plan/algorithm.hpp"
#include "plan/preparation.hpp"
#include "world/tour.hpp"

namespace wayfront {
namespace {

constexpr std::uint64_t default_tree_limit = 1'000'000;

Result<void> check_range(Option option, double value) {
  const OptionFacts& facts = option_facts[std::to_underlying(option)];
  if (value >= facts.least && (!facts.most || value <= *facts.most)) return {};
  if (facts.most) return fail(errors::option_out_of_range, facts.id, facts.least, *facts.most);
  return fail(errors::option_too_small, facts.id, facts.least);
}

Result<void> check_ranges(const Options& options) {
  Result<void> checked;
  for_each_option(options, [&]<class T>(Option option, const T& field) {
    if constexpr (std::same_as<T, double> || std::same_as<T, std::uint64_t>) {
      if (checked) checked = check_range(option, static_cast<double>(field));
    } else if constexpr (std::same_as<T, std::optional<double>> ||
                         std::same_as<T, std::optional<std::uint64_t>>) {
      if (checked && field) checked = check_range(option, static_cast<double>(*field));
    }
  });
  return checked;
}

Result<void> check_movement(const Map& map, const Options& options) {
  if (auto checked = check_ranges(options); !checked) return checked;
  const Rules& rules = options.rules;
  for (Direction direction = 0; direction < rules.direction_count(); ++direction)
    if (std::count(rules.order.begin(), rules.order.begin() + rules.direction_count(), direction) != 1)
      return fail(errors::direction_not_once, rules.direction_count(), direction_names[direction]);
  return map.world().check(options);
}

Result<void> check_end(const Map& map, std::string_view which, Node node) {
  if (node >= map.size()) return fail(errors::end_not_on_map, which);
  if (map.is_wall(node)) return fail_at(map.world().place_of(node), errors::end_on_wall, which);
  return {};
}

Result<void> check_ends(const Map& map, const Options& options, const Algorithm& algorithm) {
  const bool needs_none = algorithm.sweeps == Sweep::pairs && map.size() > 0;
  if (needs_none && options.start == no_node && options.goals.empty()) return {};
  if (options.start == no_node) return fail(errors::no_start);
  if (auto checked = check_end(map, "start", options.start); !checked) return checked;
  for (const Node goal : options.goals)
    if (auto checked = check_end(map, "goal", goal); !checked) return checked;
  if (!options.goals.empty()) return {};
  if (!algorithm.runs_without_goal)
    return fail(errors::no_goal, algorithm.title,
                titles_where([](const Algorithm& other) { return other.runs_without_goal; }));
  if (options.bidirectional) return fail(errors::bidirectional_without_goal);
  return {};
}

Result<void> check_combination(const Map& map, const Options& options, const Algorithm& algorithm) {
  if (options.bidirectional && !algorithm.uses.contains(Option::bidirectional))
    return fail(errors::cannot_be_bidirectional, algorithm.title, titles_where([](const Algorithm& other) {
                  return other.uses.contains(Option::bidirectional);
                }));
  if (options.tree && !algorithm.uses.contains(Option::tree))
    return fail(errors::cannot_search_tree, algorithm.title);
  if (options.tree && options.bidirectional) return fail(errors::bidirectional_tree);
  if (!algorithm.worlds.contains(map.kind()))
    return fail(errors::wrong_kind_of_map, algorithm.title, worlds_of(algorithm), algorithm.worlds_reason);
  if (const auto check = algorithm.implementation->check) return check(map, options);
  return {};
}

Result<void> check_costs(const Map& map, const Options& options, const Algorithm& algorithm) {
  if (!map.has_negative_cost() || algorithm.sweeps != Sweep::none) return {};
  if (options.mistake == Mistake::negative_costs) return {};
  const Graph& graph = *map.graph();
  const Arc edge = graph.first_negative_edge().value_or(Arc{});
  return fail(errors::negative_cost, graph.name(edge.from), graph.name(edge.to), algorithm.title);
}

/// Only where it could be met, so that the guarantee on a smaller map has no "if".
void limit_edge_tries(const Map& map, Options& options) {
  const std::uint64_t nodes = map.size();
  const std::uint64_t arcs =
      map.graph() != nullptr ? 2 * map.graph()->edges().size() : nodes * options.rules.direction_count();
  if (!options.limit && nodes * arcs > limits::edge_tries) options.limit = limits::edge_tries;
}

void neutralise_unused(Options& options, const Algorithm& algorithm) {
  reset_unused(options, algorithm.uses);
  if (options.bidirectional) options.goal_test = GoalTest::expand;
  options.algorithm = algorithm.id;
  if (options.goals.empty()) options.visit = Visiting::any;
  if (options.depth_limit) options.tree = true;
  if (algorithm.is_tree_search) options.tree = false;
  if (options.tree || algorithm.is_tree_search) options.limit = options.limit.value_or(default_tree_limit);

  // Sorted, for `is_goal`.
  std::vector<Node>& goals = options.goals;
  heap_sort(goals);
  goals.erase(std::ranges::unique(goals).begin(), goals.end());
}

Result<Heuristic> choose_heuristic(const Plan& plan, bool backward) {
  const Options& options = plan.options;
  std::string_view name = options.heuristic;
  const bool is_tour = plan.map.tour() != nullptr;
  // The nodes' h values say nothing about the way back to the start. A tour is prepared through any h.
  if ((name == "zero" && !is_tour) || (backward && name == "given")) return Heuristic();
  if (spans_goals(estimate_named(name)) && !is_tour) return fail(errors::only_for_tours, name);
  if (counts_tiles(estimate_named(name)) && plan.map.world().boards() == nullptr)
    return fail(errors::only_for_puzzles, name);
  const bool has_landmarks = name == "landmarks" && !is_tour;
  if (has_landmarks) name = "auto";
  if (name == "auto" && plan.algorithm->is_any_angle) name = "euclidean";
  Result<Heuristic> own =
      plan.map.world().heuristic({.name = name,
                                  .rules = &options.rules,
                                  .goals = backward ? std::span(&options.start, 1) : std::span(options.goals),
                                  .goals_fit_given_h = options.goals_fit_given_h && !backward});
  return own && has_landmarks ? Landmarks::make(plan, backward, std::move(*own)) : own;
}

Result<void> add_heuristics(Plan& plan) {
  for (const bool backward : {false, true}) {
    if (backward && !plan.options.bidirectional) break;
    auto heuristic = choose_heuristic(plan, backward);
    if (!heuristic) return std::unexpected(heuristic.error());
    (backward ? plan.backward_heuristic : plan.heuristic) = std::move(*heuristic);
  }
  return {};
}

} // namespace

Result<Plan> make_movement_plan(const Map& map, Options options) {
  if (const auto checked = check_movement(map, options); !checked) return std::unexpected(checked.error());
  if (!options.rules.diagonals) options.rules.corners = Corners::never;
  Plan plan;
  plan.map = map;
  plan.options = std::move(options);
  return plan;
}

Result<Plan> draft_plan(const Map& map, Options options) {
  const Algorithm* algorithm = find_algorithm(options.algorithm);
  if (algorithm == nullptr) return fail(errors::unknown_algorithm, options.algorithm);
  neutralise_unused(options, *algorithm);
  if (algorithm->sweeps == Sweep::edges) limit_edge_tries(map, options);
  if (!options.limit && map.world().is_vast()) options.limit = limits::vast_expansions;
  options.heuristic = with_usual_spelling(std::move(options.heuristic));
  auto plan = make_movement_plan(map, std::move(options));
  if (!plan) return plan;

  const Options& chosen = plan->options;
  plan->algorithm = algorithm;
  auto checked = check_costs(map, chosen, *algorithm);
  if (checked) checked = check_ends(map, chosen, *algorithm);
  if (checked) checked = check_combination(map, chosen, *algorithm);
  if (checked && chosen.visit == Visiting::all) checked = Tour::impose_on(*plan);
  if (checked) checked = add_heuristics(*plan);
  if (!checked) return std::unexpected(checked.error());

  const Implementation& implementation = *algorithm->implementation;
  plan->start = chosen.bidirectional ? start_bidirectional : implementation.start;
  plan->revisit = implementation.revisit;
  if (plan->revisit == Revisit::improve_reopen && !chosen.reopen) plan->revisit = Revisit::improve;
  plan->order = {.priority = implementation.priority,
                 .weight = Factor(chosen.weight),
                 .ties = chosen.ties,
                 .one_move = map.unit().one(),
                 .ranks = {}};
  if (chosen.ties == Ties::name) plan->order.ranks = map.world().name_ranks();
  return plan;
}

Result<Plan> make_plan(const Map& map, Options options) {
  Result<Plan> plan = draft_plan(map, std::move(options));
  if (!plan) return plan;
  if (const auto prepared = Preparation(*plan).advance(); !prepared) return std::unexpected(prepared.error());
  if (plan->options.mistake) return with_mistake(std::move(*plan));
  return plan;
}

} // namespace wayfront
