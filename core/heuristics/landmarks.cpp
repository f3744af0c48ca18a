#include "heuristics/landmarks.hpp"

#include "errors/heuristics.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace wayfront {
namespace {

/// More goals than this share groups, so that h takes no longer. A group's bounds hold for all its goals.
constexpr std::size_t most_groups = 32;
/// As a least entry it gives no bound, nor does minus it as a greatest.
constexpr Cost far_below = -4 * cost_ceiling;

} // namespace

Result<Heuristic> Landmarks::make(const Plan& plan, bool backward, Heuristic floor) {
  if (plan.map.grid() == nullptr && plan.map.graph() == nullptr) return fail(errors::landmarks_need_map);
  auto table = LandmarkTable::of(plan);
  if (!table) return std::unexpected(table.error());
  // The larger of two consistent heuristics is consistent. A graph's own h values need not be.
  const HeuristicTraits traits{.estimate = Estimate::landmarks,
                               .scale = floor.scale(),
                               .is_surely_consistent = floor.is_surely_consistent(),
                               .is_rounded = floor.rounding_slack(0) > 0};
  const auto ends = backward ? std::span(&plan.options.start, 1) : std::span(plan.options.goals);
  auto made = std::make_shared<Landmarks>(std::move(*table), ends, backward, std::move(floor));
  if (plan.map.graph() != nullptr && made->floor_.estimate() == Estimate::euclidean) {
    made->positions_ = plan.map.graph()->positions().data();
    made->units_per_length_ = traits.scale * static_cast<double>(plan.map.unit().one()) * (1 + 1e-9);
  }
  return Heuristic(traits, std::move(made));
}

Result<double> Landmarks::prepare(std::uint64_t budget) {
  const double share = table_->prepare(budget);
  if (share < 1 || !targets_.empty()) return share;
  if (ends_.size() == 1) end_ = ends_[0];
  const std::size_t columns = table_->columns();
  const std::size_t groups = std::min(ends_.size(), most_groups);
  const bool uses_least = table_->is_symmetric() || backward_;
  const bool uses_greatest = table_->is_symmetric() || !backward_;
  targets_.resize(2 * columns * groups, far_below);
  for (std::size_t at = 0; at < ends_.size(); ++at) {
    Cost* target = &targets_[2 * columns * (at * groups / ends_.size())];
    for (std::size_t column = 0; column < columns; ++column, target += 2) {
      const Cost entry = table_->row(ends_[at])[column];
      const bool is_first = target[1] == far_below;
      if (uses_least) target[0] = is_first ? entry : std::min(target[0], entry);
      target[1] = uses_greatest ? std::max(target[1], entry) : -far_below;
    }
  }
  return 1;
}

/// The usual case, with half the sums, and seldom a call for a floor that is a straight line.
[[gnu::always_inline]] inline Cost Landmarks::to_one_end(Node node) const {
  const LandmarkTable& table = *table_;
  const Cost* from = table.row(backward_ ? end_ : node);
  const Cost* to = table.row(backward_ ? node : end_);
  Cost most = 0;
  Cost least = 0;
  for (const Cost* const last = from + table.columns(); from != last; ++from, ++to) {
    const Cost gap = *from - *to;
    most = gap > most ? gap : most;
    least = gap < least ? gap : least;
  }
  least = table.is_symmetric() ? -least : 0;
  most = least > most ? least : most;
  if (positions_ != nullptr) {
    const double dx = (positions_[node].x - positions_[end_].x) * units_per_length_;
    const double dy = (positions_[node].y - positions_[end_].y) * units_per_length_;
    const auto bound = static_cast<double>(most);
    if ((dx * dx) + (dy * dy) < bound * bound) return most;
  }
  const Cost floor = floor_(node);
  return floor > most ? floor : most;
}

Cost Landmarks::at(Node node) {
  if (end_ != no_node) return to_one_end(node);
  const std::size_t columns = table_->columns();
  const Cost* const row = table_->row(node);
  const Cost floor = floor_(node);
  Cost least = std::numeric_limits<Cost>::max();
  for (const Cost *target = targets_.data(), *end = target + targets_.size(); target != end;) {
    Cost most = floor;
    // Not std::max, which is a call where the build is for size.
    for (const Cost* entry = row; entry != row + columns; ++entry, target += 2) {
      const Cost below = target[0] - *entry;
      const Cost above = *entry - target[1];
      most = below > most ? below : most;
      most = above > most ? above : most;
    }
    least = most < least ? most : least;
  }
  return least;
}

Landmarks::Bound Landmarks::best_bound(Node node) const {
  const std::size_t count = nodes().size();
  Bound least{.value = std::numeric_limits<Cost>::max()};
  for (const Cost *target = targets_.data(), *end = target + targets_.size(); target != end;) {
    Bound most{.value = far_below};
    for (std::size_t column = 0; column < table_->columns(); ++column, target += 2) {
      const Cost entry = table_->row(node)[column];
      const bool is_below = target[0] - entry > entry - target[1];
      const Cost value = is_below ? target[0] - entry : entry - target[1];
      const auto true_cost = [&](Cost held) {
        return std::abs(held) < table_->no_path(column) ? std::optional(std::abs(held)) : std::nullopt;
      };
      if (value > most.value)
        most = {.landmark = column % count,
                .is_from = column >= count,
                .here = true_cost(entry),
                .at_end = true_cost(target[is_below ? 0 : 1]),
                .value = value};
    }
    if (most.value < least.value) least = most;
  }
  return least;
}

} // namespace wayfront
