// Changes of options that make a search find the cheapest path. None of them changes the ends or the rules.
#pragma once

#include "lab/guarantee.hpp"

namespace wayfront {

/// A quick search that is sure to find the cheapest path.
Options cheapest_options(const Map& map, Options options);

/// The same heuristic under plain A*, whichever search the options name.
Options as_plain_astar(Options options);

/// The smallest change that leaves no doubt. `plan` was made from `asked`, and has these doubts.
/// Nothing if there are none, or if no change removes them.
std::optional<Options> remedy(const Plan& plan, std::vector<Doubt> doubts, Options asked,
                              HeuristicChecks& checks);

} // namespace wayfront
