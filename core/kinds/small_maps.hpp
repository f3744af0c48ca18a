// Small random maps like a given one, for counterexamples and personal problems.
// Assignments depend on these exact maps, so a change to them needs a new version of assignments.
#pragma once

#include "generate/draft.hpp"
#include "plan/plan.hpp"
#include "random.hpp"

#include <optional>

namespace wayfront {

class SmallMaps {
public:
  /// Takes the nth part of some sort out of a draft, and says whether it could.
  using Shrinker = bool (*)(Draft&, std::uint32_t);

  SmallMaps() = default;
  SmallMaps(const SmallMaps&) = delete;
  SmallMaps& operator=(const SmallMaps&) = delete;
  virtual ~SmallMaps() = default;

  /// A map on which the model's settings may go wrong.
  [[nodiscard]] virtual Draft suspect(const Plan& model, bool harder, Random& random) const = 0;
  /// A map on which they may take `steps` steps. Later attempts are larger, since a well-guided search needs
  /// room to take so many. Nothing if this attempt failed.
  [[nodiscard]] virtual std::optional<Draft> exercise(const Plan& model, std::uint32_t steps,
                                                      std::uint32_t attempt, Random& random) const = 0;
  [[nodiscard]] virtual std::span<const Shrinker> shrinkers() const = 0;
  [[nodiscard]] virtual Result<Map> map_of(const Draft& draft) const = 0;

protected:
  static void choose_ends(Draft& draft, Random& random) {
    draft.start = random.below(draft.size());
    draft.goal = (draft.start + 1 + random.below(draft.size() - 1)) % draft.size();
  }
};

std::unique_ptr<SmallMaps> small_grids(const Grid& model);
std::unique_ptr<SmallMaps> small_graphs(const Graph& model);

} // namespace wayfront
