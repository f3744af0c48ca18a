// The depth-first tree searches that are not the best-first loop.
#pragma once

#include "search/listed_search.hpp"

namespace wayfront {

/// DFS under the plan's depth limit.
std::unique_ptr<ListedSearch> start_depth_limited(const Setup& setup);

} // namespace wayfront
