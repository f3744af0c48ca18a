// Looks for a small map on which some settings return a dearer path than the cheapest.
#pragma once

#include "generate/draft.hpp"
#include "plan/plan.hpp"

namespace wayfront {

/// How many maps a whole hunt makes. The later half have terrain, or an inconsistent but admissible h.
inline constexpr std::uint32_t counterexample_seeds = 6000;

struct Hunt {
  /// The maps on which the settings ran to a path. Finding nothing among them proves nothing.
  std::uint32_t tried = 0;
  /// Shrunk until no row, column, wall, terrain, node or edge can go.
  std::optional<Draft> found;
};

/// Tries `count` seeds from `first` on maps of the plan's kind, and stops at a find. The plan needs a goal.
Hunt hunt_counterexample(const Plan& model, std::uint32_t first, std::uint32_t count);

} // namespace wayfront
