// Faulty programs as tutorials print them. They really run, beside the correct loop and apart from it.
#pragma once

#include "search/search.hpp"

namespace wayfront {

/// For `make_plan`: the faulty program of `options.mistake` in place of the plan's own, under a step limit.
Result<Plan> with_mistake(Plan plan);

} // namespace wayfront
