#include "lab/solve_draft.hpp"

#include "kinds/small_maps.hpp"

namespace wayfront {

Result<Answer> solve_draft(const Draft& draft, const Plan& model, Workspace& workspace) {
  const Result<Map> map = model.map.world().small_maps()->map_of(draft);
  if (!map) return std::unexpected(map.error());
  Options options = model.options;
  options.start = draft.start;
  options.landmarks_at.clear();
  if (!options.goals.empty()) options.goals = {draft.goal};
  options.goals_fit_given_h = true;
  Result<Plan> plan = make_plan(*map, std::move(options));
  if (!plan) return std::unexpected(plan.error());
  return solve(*plan, workspace);
}

} // namespace wayfront
