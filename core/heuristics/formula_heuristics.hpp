// h as the least of a formula over the goals. It is proved sound for a whole world by bounds, and then
// worked out only at the nodes that are asked about.
#pragma once

#include "heuristics/formula.hpp"
#include "heuristics/heuristic.hpp"

namespace wayfront {

class FormulaEstimator;
class OffsetValues;

/// Makes the formula heuristics of one world, and keeps the latest, since a page makes many plans with each.
class FormulaHeuristics {
public:
  /// On a grid, `sides` are its width and height.
  explicit FormulaHeuristics(const PlaneWorld& world, Point sides = {}) : world_(&world), sides_(sides) {}

  /// Preparing it refuses a bad value for any open node and any goal, and names the first such node.
  Heuristic make(Estimate estimate, const Formula& formula, std::span<const Node> goals);

  /// A formula's values by offset do not depend on the walls, so a grid of the same size can share them.
  void inherit(const FormulaHeuristics& earlier);

private:
  const PlaneWorld* world_;
  Point sides_;
  // Oldest first.
  std::vector<std::shared_ptr<FormulaEstimator>> kept_;
  std::vector<std::shared_ptr<OffsetValues>> offsets_;
};

} // namespace wayfront
