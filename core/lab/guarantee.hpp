// What can be promised about the path that a search finds, on this map with these settings.
#pragma once

#include "lab/heuristic_checks.hpp"

namespace wayfront {

struct Guarantee {
  /// A path that is found costs at most this many times the cheapest. Nothing if there is no bound.
  std::optional<double> factor;
  std::vector<Doubt> doubts;
};

Guarantee guarantee_of(const Plan& plan);
/// By the budget of `checks`. The answer counts only if their progress is then 1.
Guarantee guarantee_of(const Plan& plan, HeuristicChecks& checks);

} // namespace wayfront
