// h: the estimate of the cost from a node to the nearest goal.
#pragma once

#include "table/lists.hpp"
#include "world/grid_moves.hpp"
#include "world/map.hpp"

#include <algorithm>
#include <cstdlib>

namespace wayfront {

class Landmarks;

/// Any text that is no name is a formula.
Estimate estimate_named(std::string_view name);

/// Whether only a sliding puzzle has it.
constexpr bool counts_tiles(Estimate estimate) {
  return estimate == Estimate::misplaced || estimate == Estimate::conflicts;
}

/// Whether only a search that visits every goal has it.
constexpr bool spans_goals(Estimate estimate) {
  return estimate == Estimate::spanning_tree || estimate == Estimate::farthest ||
         estimate == Estimate::goals_left;
}

/// What a diagonal step costs against a straight one, in each of the heuristics that count steps.
double diagonal_factor(Estimate estimate, const Rules& rules);

/// One way to work out h. It may remember its values, so it must not be asked from two threads at once.
class Estimator {
public:
  Estimator() = default;
  Estimator(const Estimator&) = delete;
  Estimator& operator=(const Estimator&) = delete;
  virtual ~Estimator() = default;

  /// Does about `budget` nodes' worth of what must come before the questions below. The share that is
  /// done, which is 1 only at the end, or why h cannot be used.
  virtual Result<double> prepare(std::uint64_t /*budget*/) { return 1; }

  [[nodiscard]] virtual Cost at(Node node) = 0;
  /// No node has a larger h.
  [[nodiscard]] virtual Cost bound() const = 0;
  [[nodiscard]] virtual const Landmarks* landmarks() const { return nullptr; }
};

/// The cost to one cell over open ground, by straight and diagonal steps.
struct GridDistance {
  Numbering numbering;
  Point goal;
  Cost straight = 0;
  /// What a diagonal step costs more than a straight one.
  Cost diagonal_extra = 0;

  [[nodiscard]] Cost across(Point offset) const {
    const int dx = std::abs(offset.x);
    const int dy = std::abs(offset.y);
    return (straight * std::max(dx, dy)) + (diagonal_extra * std::min(dx, dy));
  }
  [[nodiscard]] Cost operator()(Node node) const { return across(numbering.point(node) - goal); }
};

struct HeuristicTraits {
  Estimate estimate = Estimate::zero;
  /// The factor by which `auto` scaled it.
  double scale = 1;
  /// True only if h is sure to be consistent, with no need to look at the map.
  bool is_surely_consistent = false;
  /// Floating point has a part in its values.
  bool is_rounded = false;
  /// Its bound may be far above every value, so only the nodes can tell how large it gets.
  bool has_loose_bound = false;
};

/// Any estimator, or the usual case on a grid with no virtual call. Copies share what is remembered.
class Heuristic {
public:
  /// Zero everywhere.
  Heuristic() = default;
  Heuristic(const HeuristicTraits& traits, std::shared_ptr<Estimator> estimator)
      : traits_(traits), estimator_(std::move(estimator)) {}
  Heuristic(const HeuristicTraits& traits, const GridDistance& distance, Cost bound)
      : traits_(traits), distance_(distance), distance_bound_(bound), is_distance_(true) {}

  /// See `Estimator::prepare`. A plan's heuristics are prepared.
  [[nodiscard]] Result<double> prepare(std::uint64_t budget) {
    return estimator_ ? estimator_->prepare(budget) : 1;
  }

  [[nodiscard]] Cost operator()(Node node) const {
    if (is_distance_) [[likely]]
      return distance_(node);
    return estimator_ ? estimator_->at(node) : 0;
  }

  /// Null if there is more to h than that.
  [[nodiscard]] const GridDistance* grid_distance() const { return is_distance_ ? &distance_ : nullptr; }
  /// Null for any other h.
  [[nodiscard]] const Landmarks* landmarks() const { return estimator_ ? estimator_->landmarks() : nullptr; }
  [[nodiscard]] Estimate estimate() const { return traits_.estimate; }
  [[nodiscard]] double scale() const { return traits_.scale; }
  [[nodiscard]] bool is_surely_consistent() const { return traits_.is_surely_consistent; }
  [[nodiscard]] bool has_loose_bound() const { return traits_.has_loose_bound; }
  /// No node has a larger h.
  [[nodiscard]] Cost bound() const { return estimator_ ? estimator_->bound() : distance_bound_; }
  /// How far floating point may have lifted an h of this size. An excess up to it is no overestimate.
  [[nodiscard]] Cost rounding_slack(Cost h) const { return traits_.is_rounded ? 1 + (h >> 48) : 0; }

private:
  HeuristicTraits traits_{.estimate = Estimate::zero, .scale = 1, .is_surely_consistent = true};
  std::shared_ptr<Estimator> estimator_;
  GridDistance distance_;
  Cost distance_bound_ = 0;
  bool is_distance_ = false;
};

} // namespace wayfront
