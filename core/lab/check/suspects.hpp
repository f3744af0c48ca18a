// Which mistakes give exactly what someone's search gave.
#pragma once

#include "lab/check/attempt.hpp"

namespace wayfront {

/// The right program that followed a wrong order furthest, if the order was wrong, and what it met on the
/// way.
struct RefutedOrder {
  const Program* program = nullptr;
  CheaperRoutes cheaper_routes;
};

/// A mistake is named only if a run of it has been made that gives the attempt. `real_cost` is that of its
/// path.
Steps find_suspects(const Plan& plan, const Attempt& attempt, std::optional<double> real_cost,
                    RefutedOrder refuted, std::vector<SuspectName>& found);

} // namespace wayfront
