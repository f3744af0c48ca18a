// Which mistakes give exactly what someone's search gave.
#pragma once

#include "lab/check/attempt.hpp"

namespace wayfront {

/// A mistake is named only if a run of it has been made that gives the attempt. `real_cost` is that of its
/// path.
Steps find_suspects(const Plan& plan, const Attempt& attempt, std::optional<double> real_cost,
                    std::vector<SuspectName>& found);

} // namespace wayfront
