#include "lab/heuristic_checks.hpp"

#include "lab/true_costs.hpp"
#include "spaces/space.hpp"

namespace wayfront {

Cost trusted_estimate(const Plan& plan, bool backward, Node node) {
  const Cost h = plan.heuristic_for(backward)(node);
  return std::min(h, plan.order.weighted(h));
}

class HeuristicChecks::Check final : private Listener {
public:
  Check(Claim claim, Plan plan, bool backward) : claim_(claim), plan_(std::move(plan)), backward_(backward) {
    if (claim == Claim::admissible) true_costs_.emplace(plan_, backward, static_cast<Listener*>(this));
    if (claim == Claim::consistent) space_ = make_space(plan_, backward);
  }

  [[nodiscard]] bool is_of(Claim claim, const Plan& plan, bool backward) const {
    return claim == claim_ && backward == backward_ && plan.options.heuristic == plan_.options.heuristic &&
           plan.heuristic.estimate() == plan_.heuristic.estimate() &&
           std::min(plan.options.weight, 1.0) == std::min(plan_.options.weight, 1.0);
  }

  [[nodiscard]] bool is_refuted() const { return is_refuted_; }
  [[nodiscard]] bool is_done() const { return is_refuted_ || visited_ == plan_.map.size(); }
  [[nodiscard]] double progress() const { return static_cast<double>(visited_) / plan_.map.size(); }

  /// Visits one more node.
  void advance() {
    const Node node = visited_++;
    if (claim_ == Claim::admissible) {
      if (true_costs_->advance(1)) visited_ = plan_.map.size();
      if (is_done()) true_costs_.reset();
    } else if (claim_ == Claim::zero_everywhere) {
      is_refuted_ = plan_.heuristic_for(backward_)(node) > 0;
    } else if (!plan_.map.is_wall(node)) {
      space_->for_each_move(node, no_node, [&](const Move& move) {
        hold_to(node, move.cost + trusted_estimate(plan_, backward_, move.to));
      });
    }
  }

private:
  /// Any route to a goal bounds the true cost from above, so the first one below h settles it.
  void queued(EventKind /*kind*/, const Visit& visit) override { hold_to(visit.node, visit.g); }

  void hold_to(Node node, Cost bound) {
    is_refuted_ |= trusted_estimate(plan_, backward_, node) >
                   bound + plan_.heuristic_for(backward_).rounding_slack(bound);
  }

  Claim claim_;
  Plan plan_;
  bool backward_;
  bool is_refuted_ = false;
  Node visited_ = 0;
  std::optional<TrueCosts> true_costs_;
  std::unique_ptr<Space> space_;
};

HeuristicChecks::HeuristicChecks() = default;
HeuristicChecks::~HeuristicChecks() = default;

bool HeuristicChecks::allow(std::uint64_t budget) {
  budget_ = budget;
  if (!checks_.empty()) spend_on(*checks_.back());
  return progress_ == 1;
}

void HeuristicChecks::spend_on(Check& check) {
  for (; budget_ > 0 && !check.is_done(); --budget_) check.advance();
  progress_ = check.is_done() ? 1 : check.progress();
}

bool HeuristicChecks::holds(Claim claim, const Plan& plan, bool backward) {
  const Heuristic& h = plan.heuristic_for(backward);
  if (claim != Claim::zero_everywhere && h.is_surely_consistent()) return true;
  if (claim == Claim::zero_everywhere && (h.bound() == 0 || !h.has_loose_bound())) return h.bound() == 0;
  if (progress_ < 1) return true;

  const auto known =
      std::ranges::find_if(checks_, [&](const auto& check) { return check->is_of(claim, plan, backward); });
  Check& check = known != checks_.end()
                     ? **known
                     : *checks_.emplace_back(std::make_unique<Check>(claim, plan, backward));
  spend_on(check);
  return !check.is_refuted();
}

} // namespace wayfront
