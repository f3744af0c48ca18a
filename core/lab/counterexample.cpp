#include "lab/counterexample.hpp"

#include "kinds/small_maps.hpp"
#include "lab/solve_draft.hpp"

#include <utility>

namespace wayfront {
namespace {

enum class Outcome : std::uint8_t { no_answer, cheapest, dearer };

class Judge {
public:
  explicit Judge(const Plan& model) : suspect_(model), reference_(model) {
    reference_.options = {
        .goals = model.options.goals, .algorithm = "dijkstra", .rules = model.options.rules};
    // IDA* and tree searches can take very long even on these maps.
    constexpr std::uint64_t patience = 2000;
    suspect_.options.limit = std::min(model.options.limit.value_or(patience), patience);
  }

  Outcome operator()(const Draft& draft) {
    const Result<Answer> best = solve_draft(draft, reference_, workspace_);
    if (!best || best->status != Status::found) return Outcome::no_answer;
    const Result<Answer> answer = solve_draft(draft, suspect_, workspace_);
    if (!answer || answer->status != Status::found) return Outcome::no_answer;
    return answer->cost > best->cost + std::min(1e-6, best->cost * 1e-6) ? Outcome::dearer
                                                                         : Outcome::cheapest;
  }

private:
  Plan suspect_;
  Plan reference_;
  Workspace workspace_;
};

void shrink(Draft& draft, const SmallMaps& maps, Judge& judge) {
  for (bool shrunk = true; std::exchange(shrunk, false);) {
    for (const SmallMaps::Shrinker way : maps.shrinkers()) {
      for (std::uint32_t part = 0; part < draft.size() + draft.edges.size(); ++part) {
        Draft smaller = draft;
        if (!way(smaller, part) || judge(smaller) != Outcome::dearer) continue;
        draft = std::move(smaller);
        shrunk = true;
      }
    }
  }
}

} // namespace

Hunt hunt_counterexample(const Plan& model, std::uint32_t first, std::uint32_t count) {
  const auto maps = model.map.world().small_maps();
  if (!maps) return {};
  Judge judge(model);
  Hunt hunt;
  for (std::uint32_t seed = first; seed - first < count && !hunt.found; ++seed) {
    Random random(seed);
    Draft draft = maps->suspect(model, seed >= counterexample_seeds / 2, random);
    const Outcome outcome = judge(draft);
    hunt.tried += outcome == Outcome::no_answer ? 0 : 1;
    if (outcome != Outcome::dearer) continue;
    shrink(draft, *maps, judge);
    hunt.found = std::move(draft);
  }
  return hunt;
}

} // namespace wayfront
