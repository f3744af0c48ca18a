// The true cost from every place to each goal on its own: one backward Dijkstra for each.
#pragma once

#include "lab/true_costs.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace wayfront {

class GoalCosts {
public:
  /// Those for the plan's goals and rules. Its world keeps the last few, which must not outlive it.
  static std::shared_ptr<GoalCosts> of(const Plan& plan);

  explicit GoalCosts(Plan plan) : plan_(std::move(plan)) {}

  /// Expands about `budget` nodes. The share that is done, which must be 1 before the questions below.
  double prepare(std::uint64_t budget);

  // A goal is its index among the plan's.
  [[nodiscard]] bool reaches(Node place, std::size_t goal) const { return stored(place, goal) != no_way; }
  /// With no way there it is `dearest`, which keeps it finite and still consistent.
  [[nodiscard]] Cost between(Node place, std::size_t goal) const {
    return std::min(stored(place, goal), dearest_);
  }
  [[nodiscard]] Cost dearest() const { return dearest_; }

private:
  static constexpr Cost no_way = cost_ceiling;

  [[nodiscard]] Cost stored(Node place, std::size_t goal) const { return costs_[(goal * places_) + place]; }

  Plan plan_;
  std::size_t places_ = plan_.map.size();
  std::optional<TrueCosts> search_;
  std::vector<Cost> costs_;
  Cost dearest_ = 0;
};

} // namespace wayfront
