// A search, led along an order that has been checked.
#pragma once

#include "search/search.hpp"

namespace wayfront {

/// Takes these nodes first, or for a `ListedSearch` these visits, then goes on by the plan's own rules.
std::unique_ptr<Search> start_replay(const Setup& setup, std::vector<Node> nodes);

} // namespace wayfront
