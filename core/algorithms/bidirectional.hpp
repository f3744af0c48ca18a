// Two runs of the one loop, from the start and back from the goals, taking turns.
#pragma once

#include "search/search.hpp"

namespace wayfront {

std::unique_ptr<Search> start_bidirectional(const Setup& setup);

} // namespace wayfront
