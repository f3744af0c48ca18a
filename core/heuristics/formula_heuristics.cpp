#include "heuristics/formula_heuristics.hpp"

#include "errors/heuristics.hpp"
#include "heuristics/goal_index.hpp"
#include "heuristics/offset_values.hpp"

namespace wayfront {

class FormulaEstimator final : public Estimator {
public:
  FormulaEstimator(const PlaneWorld& world, std::shared_ptr<OffsetValues> offsets,
                   std::span<const Node> goals)
      : world_(&world), offsets_(std::move(offsets)), goals_(goals.begin(), goals.end()),
        index_(world, goals), values_(world.size()), run_(world.size()) {}

  [[nodiscard]] const std::shared_ptr<OffsetValues>& offsets() const { return offsets_; }
  [[nodiscard]] std::span<const Node> goals() const { return goals_; }

  /// Goes through the nodes in order, in runs that grow while bounds clear them and shrink where they do not.
  Result<double> prepare(std::uint64_t budget) override {
    if (const double share = offsets_->survey(budget); share < 1) return share / 2;
    const Node size = world_->size();
    for (std::uint64_t work = 0; work < budget && cleared_ < size;) {
      run_ = std::min(run_, size - cleared_);
      if ((run_ == 1 && world_->is_wall(cleared_)) ||
          is_sound_in(world_->box_round(cleared_, cleared_ + run_ - 1), work)) {
        cleared_ += run_;
        run_ *= 2;
      } else if (run_ > 1) {
        run_ /= 2;
      } else {
        return refuse(cleared_);
      }
    }
    return (1 + (static_cast<double>(cleared_) / size)) / 2;
  }

  [[nodiscard]] Cost at(Node node) override {
    return values_.at(node, [&]() -> Cost {
      if (world_->is_wall(node)) return 0;
      return in_units(index_.least(Box::at(world_->position(node)), Formula::unknown.high,
                                   [&](const Box& apart) { return offsets_->over(apart).low; }));
    });
  }

  [[nodiscard]] Cost bound() const override { return in_units(highest_); }

private:
  [[nodiscard]] Cost in_units(double h) const { return world_->unit().round_estimate(std::max(h, 0.0)); }

  /// Exact for a box of one point. Counts its work.
  bool is_sound_in(const Box& nodes, std::uint64_t& work) {
    constexpr int sound = 1;
    return sound == index_.least(nodes, sound, [&](const Box& apart) {
      ++work;
      const Interval values = offsets_->over(apart);
      if (values.low == Formula::unknown.low) return 0;
      highest_ = std::max(highest_, values.high);
      return sound;
    });
  }

  [[nodiscard]] std::unexpected<Error> refuse(Node node) const {
    const Position here = world_->position(node);
    const errors::Problem<>* fault = nullptr;
    for (std::size_t at = 0; at < goals_.size() && fault == nullptr; ++at) {
      const Position goal = world_->position(goals_[at]);
      fault = fault_of(offsets_->formula()(std::abs(here.x - goal.x), std::abs(here.y - goal.y)),
                       world_->unit().number(cost_ceiling));
    }
    return fail_at(world_->place_of(node), fault != nullptr ? *fault : errors::h_too_large);
  }

  const PlaneWorld* world_;
  std::shared_ptr<OffsetValues> offsets_;
  std::vector<Node> goals_;
  GoalIndex index_;
  Remembered<Cost> values_;
  /// The nodes below this have no bad value, and none above `highest_`.
  Node cleared_ = 0;
  double highest_ = 0;
  Node run_;
};

Heuristic FormulaHeuristics::make(Estimate estimate, const Formula& formula, std::span<const Node> goals) {
  // Enough for four bidirectional searches, unless they could come to hold much memory.
  constexpr std::size_t most_kept = 8;
  constexpr std::size_t most_nodes = 1U << 23U;
  const std::size_t room = std::clamp<std::size_t>(most_nodes / world_->size(), 1, most_kept);
  const auto find_or_add = [room](auto& list, const auto& fits, const auto& make) {
    if (const auto found = std::ranges::find_if(list, fits); found != list.end()) return *found;
    if (list.size() >= room) list.erase(list.begin());
    return list.emplace_back(make());
  };

  const auto offsets = find_or_add(
      offsets_, [&](const auto& kept) { return kept->formula() == formula; },
      [&] { return std::make_shared<OffsetValues>(formula, world_->unit().number(cost_ceiling), sides_); });
  return {{.estimate = estimate, .is_rounded = true, .has_loose_bound = true},
          find_or_add(
              kept_,
              [&](const auto& kept) {
                return kept->offsets() == offsets && std::ranges::equal(kept->goals(), goals);
              },
              [&] { return std::make_shared<FormulaEstimator>(*world_, offsets, goals); })};
}

void FormulaHeuristics::inherit(const FormulaHeuristics& earlier) {
  if (sides_ == earlier.sides_ && world_->unit().one() == earlier.world_->unit().one())
    offsets_ = earlier.offsets_;
}

} // namespace wayfront
