// The tie rules and orders of neighbours that programs use.
#pragma once

#include "lab/check/attempt.hpp"

namespace wayfront {

/// The commonest first.
std::span<const Steering> usual_tie_rules();

/// The plan's options with each order of neighbours in turn, its own first. Eight directions have 40,320
/// orders, so only those that people write are given, and that in which `hint` first meets the start's
/// neighbours.
std::vector<Options> with_each_neighbour_order(const Plan& plan, std::span<const Spot> hint = {});

/// Looks for options under which the plan's own search gives exactly the attempt.
Steps find_settings(const Plan& plan, const Attempt& attempt, std::optional<Options>& found);

} // namespace wayfront
