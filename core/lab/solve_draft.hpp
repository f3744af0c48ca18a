// Tries a plan's settings on another map.
#pragma once

#include "generate/draft.hpp"
#include "search/answer.hpp"

namespace wayfront {

/// Runs the model's search between the ends of a draft of its kind. If the model has no goal, the draft's is
/// left out.
Result<Answer> solve_draft(const Draft& draft, const Plan& model, Workspace& workspace);

} // namespace wayfront
