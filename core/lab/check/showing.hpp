// Shows a mistake at work: on a given map, or on a small one that is made for it.
#pragma once

#include "generate/draft.hpp"
#include "lab/check/attempt.hpp"

namespace wayfront {

struct FaultyRun {
  /// With no path and no cost if the run does not end.
  Attempt attempt;
  /// Some way of making the mistake, under some tie rule, reads outside the grid or never ends.
  bool may_crash = false;
  bool may_hang = false;
};

/// Prefers a run that ends with a wrong answer. The plan comes from `plan_to_check`, here and below.
Steps run_mistake(Plan plan, SuspectName mistake, FaultyRun& result);

/// Looks for a small map on which the mistake gives a wrong answer or none, whatever the tie rule.
/// The seed chooses among the maps, and among the ways of making the mistake.
Steps find_exposing_map(Plan model, SuspectName mistake, std::uint32_t seed, bool has_terrain,
                        std::optional<Draft>& found);

/// Looks for a small map on which as many of the mistakes as possible give different paths, or else orders.
Steps find_telling_map(Plan model, std::vector<SuspectName> mistakes, std::optional<Draft>& found);

} // namespace wayfront
