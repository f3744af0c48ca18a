#include "errors/lab.hpp"
#include "kinds/small_maps.hpp"
#include "lab/practice.hpp"
#include "lab/solve_draft.hpp"
#include "plan/algorithm.hpp"

namespace wayfront {

Result<Draft> personal_problem(const Plan& model, std::uint32_t seed, std::uint32_t steps,
                               std::string_view student) {
  constexpr std::uint32_t attempts = 3000;
  Digest digest;
  digest.add(seed);
  digest.add(student);
  Random random(digest.value());

  const auto maps = model.map.world().small_maps();
  const bool has_goal = !model.options.goals.empty();
  Plan trial = model;
  trial.options.limit = practice_steps;
  trial.options.count_goal = true;
  // A search with no frontier goes through the whole map, so the map's size alone sets its length.
  const bool is_sweep = model.algorithm->sweeps != Sweep::none;
  if (is_sweep) trial.options.limit.reset();

  Workspace workspace;
  Result<Draft> best = fail(errors::no_personal_problem);
  std::uint64_t least_flaw = std::numeric_limits<std::uint64_t>::max();
  for (std::uint32_t attempt = 0; attempt < attempts && least_flaw > 0; ++attempt) {
    std::optional<Draft> draft = maps->exercise(model, steps, attempt, random);
    if (!draft) continue;
    const Result<Answer> answer = solve_draft(*draft, trial, workspace);
    if (!answer || answer->status != (has_goal ? Status::found : Status::complete)) continue;
    const std::uint64_t miss =
        std::max<std::uint64_t>(answer->expanded, steps) - std::min<std::uint64_t>(answer->expanded, steps);
    // A search that walks straight to the goal, or finds it next door, asks less than one that must turn
    // back.
    const bool is_dull = has_goal && (answer->path.size() >= answer->expanded || answer->path.size() < 3);
    const std::uint64_t flaw = (is_sweep ? 0 : 2 * miss) + (is_dull ? 1 : 0);
    if (flaw >= least_flaw) continue;
    least_flaw = flaw;
    best = std::move(*draft);
  }
  return best;
}

} // namespace wayfront
