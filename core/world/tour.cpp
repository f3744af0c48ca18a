#include "world/tour.hpp"

#include "errors/heuristics.hpp"
#include "errors/searches.hpp"
#include "heuristics/goal_costs.hpp"
#include "kinds/small_maps.hpp"
#include "limits.hpp"
#include "plan/algorithm.hpp"
#include "spaces/space.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace wayfront {
namespace {

constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15;

std::size_t first_of(GoalSet goals) { return static_cast<std::size_t>(std::countr_zero(goals)); }

class TourSpace final : public Space {
public:
  explicit TourSpace(const Tour& tour)
      : tour_(&tour), map_(make_space(tour.by_places())), is_hopeless_(!tour.obstacle().empty()) {}

  void for_each_move(Node from, Node /*parent*/, MoveVisitor visit) override {
    if (is_hopeless_) return;
    const GoalSet left = tour_->left(from);
    map_->for_each_move(tour_->place(from), no_node, [&](const Move& move) {
      visit({.to = tour_->arrive(move.to, left), .cost = move.cost, .via = from});
    });
  }

private:
  const Tour* tour_;
  std::unique_ptr<Space> map_;
  bool is_hopeless_;
};

/// Each of these is consistent, on one-way edges too. docs/visit-every-goal.md says why.
class TourEstimator final : public Estimator {
public:
  TourEstimator(const Tour& tour, GoalCosts& costs, Estimate estimate, Cost per_goal)
      : tour_(&tour), costs_(&costs), estimate_(estimate), per_goal_(per_goal) {}

  Result<double> prepare(std::uint64_t budget) override { return costs_->prepare(budget); }

  [[nodiscard]] Cost at(Node state) override {
    const GoalSet left = tour_->left(state);
    if (left == 0 || counts_goals()) return per_goal_ * std::popcount(left);
    Cost nearest = cost_ceiling;
    Cost farthest = 0;
    for (GoalSet rest = left; rest != 0; rest &= rest - 1) {
      const Cost cost = costs_->between(tour_->place(state), first_of(rest));
      nearest = std::min(nearest, cost);
      farthest = std::max(farthest, cost);
    }
    if (estimate_ == Estimate::farthest) return farthest;
    Tree& tree = trees_[(left * scatter) >> (64 - tree_bits)];
    if (tree.goals != left) tree = {.goals = left, .cost = spanning_cost(left)};
    return nearest + tree.cost;
  }

  [[nodiscard]] Cost bound() const override {
    const Cost legs = estimate_ == Estimate::farthest ? 1 : static_cast<Cost>(goals().size());
    return legs * (counts_goals() ? per_goal_ : costs_->dearest());
  }

private:
  struct Tree {
    GoalSet goals = 0;
    Cost cost = 0;
  };
  static constexpr unsigned tree_bits = 12;

  [[nodiscard]] const std::vector<Node>& goals() const { return tour_->by_places().options.goals; }
  /// Zero counts them at no cost.
  [[nodiscard]] bool counts_goals() const {
    return estimate_ == Estimate::goals_left || estimate_ == Estimate::zero;
  }

  /// Prim's algorithm. Two goals are joined in the cheaper of their directions.
  [[nodiscard]] Cost spanning_cost(GoalSet outside) const {
    std::array<Cost, limits::tour_goals> link{};
    link.fill(cost_ceiling);
    std::size_t next = first_of(outside);
    link[next] = 0;
    Cost total = 0;
    while (outside != 0) {
      const std::size_t added = next;
      total += link[added];
      outside &= ~(1U << added);
      next = first_of(outside);
      for (GoalSet rest = outside; rest != 0; rest &= rest - 1) {
        const std::size_t goal = first_of(rest);
        link[goal] = std::min(
            {link[goal], costs_->between(goals()[added], goal), costs_->between(goals()[goal], added)});
        if (link[goal] < link[next]) next = goal;
      }
    }
    return total;
  }

  const Tour* tour_;
  GoalCosts* costs_;
  Estimate estimate_;
  Cost per_goal_;
  /// The latest for each hash of a set.
  std::array<Tree, std::size_t{1} << tree_bits> trees_{};
};

Result<void> check_tour(const Plan& plan) {
  const Options& options = plan.options;
  const Algorithm& algorithm = *plan.algorithm;
  const std::size_t goals = options.goals.size();
  if (plan.map.grid() == nullptr && plan.map.graph() == nullptr) return fail(errors::tour_needs_places);
  if (goals > limits::tour_goals) return fail(errors::too_many_to_visit, limits::tour_goals, goals);
  const auto refuse = [](std::string_view what, std::string_view why) {
    return fail(errors::cannot_visit_all, what, why);
  };
  if (algorithm.sweeps != Sweep::none || algorithm.strides != Strides::steps)
    return refuse(algorithm.title, "it works on the map's places");
  if (options.bidirectional) return refuse("A bidirectional search", "its halves meet at a place");
  if (options.mistake) return refuse("A faulty program", "it keeps one cost for each place");
  if (options.ties == Ties::name) return refuse("A search with ties by name", "only places have names");
  if (goals > limits::tour_costs / plan.map.size())
    return fail(errors::too_large_to_visit, limits::tour_costs, plan.map.size(), goals);
  if (plan.map.cost_bound() > cost_ceiling / static_cast<Cost>(goals)) return fail(errors::tour_too_dear);
  return {};
}

} // namespace

Result<void> Tour::impose_on(Plan& plan) {
  if (auto checked = check_tour(plan); !checked) return checked;
  const auto tour = std::make_shared<const Tour>(plan);
  Options& options = plan.options;
  // A path may end at any goal. These are the first states, so they stay in rising order.
  for (Node& goal : options.goals) goal = tour->arrive(goal, 0);
  options.start = tour->arrive(options.start, (1U << options.goals.size()) - 1);
  if (!options.limit && tour->is_vast()) options.limit = limits::vast_expansions;
  plan.map = Map(tour);
  return {};
}

// Between two goals a path passes no place twice, or it would repeat a state.
Tour::Tour(const Plan& by_places)
    : World(by_places.map.unit(),
            by_places.map.cost_bound() * static_cast<Cost>(by_places.options.goals.size())),
      by_places_(by_places), places_(by_places.map.size()), costs_(GoalCosts::of(by_places)),
      slots_(256, no_node) {}

Node& Tour::slot_of(Node place, GoalSet left) const {
  const std::uint64_t key = (std::uint64_t{left} << 32U) | place;
  for (auto at =
           static_cast<std::size_t>((key * scatter) >> std::countl_zero(std::uint64_t{slots_.size() - 1}));
       ; ++at) {
    Node& slot = slots_[at & (slots_.size() - 1)];
    if (slot == no_node || (this->place(slot) == place && this->left(slot) == left)) return slot;
  }
}

Node Tour::arrive(Node place, GoalSet left) const {
  for (GoalSet rest = left; rest != 0; rest &= rest - 1)
    if (by_places_.options.goals[first_of(rest)] == place) left &= ~(1U << first_of(rest));
  if (states_.size() >= slots_.size()) {
    slots_.assign(2 * slots_.size(), no_node);
    for (Node state = places_; state < size(); ++state)
      slot_of(this->place(state), this->left(state)) = state;
  }
  Node& slot = slot_of(place, left);
  if (slot == no_node) {
    slot = size();
    states_.push_back(place);
    states_.push_back(left);
  }
  return slot;
}

std::vector<Node> Tour::places_of(std::vector<Node> states) const {
  for (Node& state : states) state = place(state);
  return states;
}

// If of any two goals one reaches the other, then they can all be put in one order.
std::vector<Node> Tour::obstacle() const {
  const Options& ends = by_places_.options;
  for (std::size_t goal = 0; goal < ends.goals.size(); ++goal)
    if (!costs_->reaches(ends.start, goal)) return {ends.start, ends.goals[goal]};
  for (std::size_t goal = 0; goal < ends.goals.size(); ++goal)
    for (std::size_t other = 0; other < goal; ++other)
      if (!costs_->reaches(ends.goals[other], goal) && !costs_->reaches(ends.goals[goal], other))
        return {ends.goals[other], ends.goals[goal]};
  return {};
}

bool Tour::is_vast() const {
  return (std::uint64_t{places_} << by_places_.options.goals.size()) > limits::vast_expansions;
}

std::unique_ptr<Space> Tour::space(const Plan& /*plan*/, bool /*backward*/) const {
  return std::make_unique<TourSpace>(*this);
}

RouteCost Tour::cost_along(std::span<const Node> route) const {
  return below().cost_along(places_of({route.begin(), route.end()}));
}

Result<Heuristic> Tour::heuristic(const HeuristicRequest& request) const {
  const Estimate estimate = request.name == "auto" ? Estimate::spanning_tree : estimate_named(request.name);
  if (estimate != Estimate::zero && !spans_goals(estimate)) return fail(errors::not_for_tours, request.name);
  // Each goal takes a move, which may cost less than 1.
  const bool counts = estimate == Estimate::goals_left;
  const Cost per_goal = counts ? std::min(unit().one(), move_costs(*request.rules).cheapest) : 0;
  return Heuristic(
      {.estimate = estimate, .scale = counts ? unit().number(per_goal) : 1, .is_surely_consistent = true},
      std::make_shared<TourEstimator>(*this, *costs_, estimate, per_goal));
}

std::unique_ptr<SmallMaps> Tour::small_maps() const { return nullptr; }

} // namespace wayfront
