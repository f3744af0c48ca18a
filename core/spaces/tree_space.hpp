// Tree search as a space whose states are paths. Every move makes a new state, so the ordinary loop
// never finds one that it has seen before.
#pragma once

#include "search/search.hpp"
#include "spaces/space.hpp"

namespace wayfront {

std::unique_ptr<Space> make_tree_space(const Setup& setup);

} // namespace wayfront
