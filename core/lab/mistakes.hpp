// Faulty programs as tutorials print them. They really run, beside the correct loop and apart from it.
#pragma once

#include "search/search.hpp"

namespace wayfront {

/// For `make_plan`: the faulty program of `options.mistake` in place of the plan's own, under a step limit.
Result<Plan> with_mistake(Plan plan);

/// The first position at which two searches do something different, if there is one up to `most`.
/// Only nodes and costs count, since two heuristics may differ and still lead the same way.
std::optional<std::uint32_t> first_parting(const Plan& one, const Plan& other, std::uint32_t most);

} // namespace wayfront
