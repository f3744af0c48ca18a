// Where a faulty search first leaves the correct one.
#pragma once

#include "plan/plan.hpp"

namespace wayfront {

/// The first position at which two searches do something different, if there is one up to `most`.
/// Only nodes and costs count, since two heuristics may differ and still lead the same way.
std::optional<std::uint32_t> first_parting(const Plan& one, const Plan& other, std::uint32_t most);

} // namespace wayfront
