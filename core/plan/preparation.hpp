// The part of making a plan that can take long: proving that its heuristics have no bad value.
#pragma once

#include "plan/plan.hpp"

namespace wayfront {

/// The map remembers what was found, so `make_plan` is quick afterwards.
class Preparation {
public:
  /// The plan comes from `draft_plan`, and must outlive this.
  explicit Preparation(Plan& plan) : plan_(&plan) {}

  /// Does about `budget` nodes' worth. The share that is done, which is 1 only at the end.
  Result<double> advance(std::uint64_t budget = std::numeric_limits<std::uint64_t>::max());

private:
  Result<double> advance(bool backward, std::uint64_t budget);

  Plan* plan_;
  /// Forward, then backward: the nodes whose h is known to be small enough for the weight.
  std::array<Node, 2> weighed_{};
};

} // namespace wayfront
