#include "heuristics/heuristic.hpp"

namespace wayfront {

Estimate estimate_named(std::string_view name) {
  // Whatever is not found ends up at the last name, "formula".
  return static_cast<Estimate>(std::find(estimate_names.begin(), estimate_names.end() - 1, name) -
                               estimate_names.begin());
}

double diagonal_factor(Estimate estimate, const Rules& rules) {
  if (estimate == Estimate::manhattan) return 2;
  return estimate == Estimate::octile ? rules.diagonal_cost : 1;
}

} // namespace wayfront
