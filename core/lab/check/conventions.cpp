#include "lab/check/conventions.hpp"

#include "plan/algorithm.hpp"
#include "search/answer.hpp"

namespace wayfront {
namespace {

using Directions = std::array<Direction, all_directions>;

Direction direction_of(Point step) {
  return static_cast<Direction>(std::ranges::find(steps, step) - steps.begin());
}

void add_mirror_images(std::vector<Directions>& all, const Directions& base) {
  for (unsigned image = 0; image < 16; ++image) {
    Directions order = base;
    for (Direction& direction : order) {
      auto [x, y] = steps[direction];
      if ((image & 1U) != 0) std::swap(x, y);
      direction = direction_of({.x = (image & 2U) != 0 ? -x : x, .y = (image & 4U) != 0 ? -y : y});
    }
    if ((image & 8U) != 0) std::ranges::reverse(order);
    all.push_back(order);
  }
}

std::vector<Directions> direction_orders(const Plan& plan, std::span<const Spot> hint) {
  std::vector<Directions> all;
  Directions order = Rules().order;
  if (!plan.options.rules.diagonals) {
    for (bool has_more = true; has_more;
         has_more = std::next_permutation(order.begin(), order.begin() + straight_directions))
      all.push_back(order);
    return all;
  }
  auto next = order.begin();
  for (const Spot spot : hint.first(std::min<std::size_t>(hint.size(), all_directions + 1))) {
    if (spot >= plan.map.size()) continue;
    const Point step = point_of(plan.map, spot) - point_of(plan.map, plan.options.start);
    if (const auto at = std::find(next, order.end(), direction_of(step)); at != order.end())
      std::rotate(next++, at, at + 1);
  }
  all.push_back(order);
  // Two nested loops; round the compass; then the straight moves before the diagonal ones, in four ways.
  static constexpr std::array<Directions, 6> written{{{7, 0, 4, 3, 1, 6, 2, 5},
                                                      {0, 4, 1, 5, 2, 6, 3, 7},
                                                      {0, 1, 2, 3, 4, 5, 6, 7},
                                                      {0, 2, 3, 1, 7, 4, 6, 5},
                                                      {0, 2, 3, 1, 7, 6, 4, 5},
                                                      {0, 1, 2, 3, 5, 4, 6, 7}}};
  for (const Directions& base : written) add_mirror_images(all, base);
  return all;
}

/// Holds what a search takes against an order, from which a last goal may be missing.
class OrderListener final : public Listener {
public:
  OrderListener(const Plan& plan, std::span<const Spot> order) : plan_(&plan), order_(order) {}

  [[nodiscard]] bool hears_passes() const override { return false; }
  void queued(EventKind /*kind*/, const Visit& visit) override { nodes_.push_back(visit.node); }
  void taken(VisitId visit) override {
    const Node node = nodes_[visit];
    has_parted_ |= next_ < order_.size() ? order_[next_++] != node : !plan_->is_goal(node);
  }

  [[nodiscard]] bool has_parted() const { return has_parted_; }
  [[nodiscard]] bool has_all() const { return !has_parted_ && next_ == order_.size(); }

private:
  const Plan* plan_;
  std::span<const Spot> order_;
  std::vector<Node> nodes_;
  std::size_t next_ = 0;
  bool has_parted_ = false;
};

} // namespace

std::span<const Steering> usual_tie_rules() {
  using enum Steering::First;
  using enum Steering::Then;
  static constexpr auto all = [] {
    std::array<Steering, 12> rules{};
    auto next = rules.begin();
    for (const auto first : {any, deepest, shallowest})
      for (const auto then : {oldest, by_column, by_row, newest}) *next++ = {.first = first, .then = then};
    return rules;
  }();
  return all;
}

std::vector<Options> with_each_neighbour_order(const Plan& plan, std::span<const Spot> hint) {
  std::vector<Options> all{plan.options};
  if (plan.map.grid() != nullptr || plan.map.kind() == WorldKind::puzzle) {
    for (const Directions& order : direction_orders(plan, hint))
      all.emplace_back(plan.options).rules.order = order;
    return all;
  }
  for (std::size_t order = 0; order < node_order_names.size(); ++order)
    all.emplace_back(plan.options).node_order = static_cast<NodeOrder>(order);
  return all;
}

Steps find_settings(const Plan& plan, const Attempt& attempt, std::optional<Options>& found) {
  const std::span<const Spot> order = attempt.order ? *attempt.order : std::span<const Spot>();
  const std::size_t tie_rules = plan.algorithm->uses.contains(Option::ties) ? ties_names.size() : 1;
  // A run stops where it parts from the order, so this is room for most of them even on a large map.
  std::int64_t budget = 100'000 + (2 * std::ssize(order));
  Workspace workspace;
  Plan trial = plan;
  for (const Options& options : with_each_neighbour_order(plan, order)) {
    for (std::size_t turn = 0; turn < tie_rules && budget > 0; ++turn) {
      trial.options = options;
      trial.order.ties = trial.options.ties =
          static_cast<Ties>((std::to_underlying(options.ties) + turn) % ties_names.size());
      if (trial.order.ties == Ties::name) trial.order.ranks = plan.map.world().name_ranks();
      OrderListener listener(trial, order);
      const auto search = trial.start(
          {.plan = trial, .workspace = workspace, .listener = attempt.order ? &listener : nullptr});
      while (search->status() == Status::running && !listener.has_parted()) {
        search->advance(1);
        if (--budget % steps_at_once == 0) co_yield Pause{};
        // A puzzle's search may never end, and the verdict does not hang on this.
        if (budget <= 0 && plan.map.world().is_vast()) co_return;
      }
      if (!listener.has_all() || search->status() == Status::limit) continue;
      if (attempt.path || attempt.cost) {
        const Answer answer = answer_of(*search, trial);
        if (attempt.path ? answer.path != *attempt.path
                         : !attempt.costs(answer.path.empty() ? std::nullopt : std::optional(answer.cost)))
          continue;
      }
      found = trial.options;
      co_return;
    }
  }
}

} // namespace wayfront
