// Exact costs. Every sum and comparison in a search is on integers, so ties are real ties.
#pragma once

#include "error.hpp"

#include <cstdint>
#include <limits>
#include <span>

namespace wayfront {

/// y * width + x on a grid; the index of the node on a graph.
using Node = std::uint32_t;
inline constexpr Node no_node = std::numeric_limits<Node>::max();

/// A number of a map's units.
using Cost = std::int64_t;

/// No path cost or estimate is larger, which leaves room for g + weight * h.
inline constexpr Cost cost_ceiling = Cost{1} << 60;

/// What a map asks of its unit.
struct CostNeeds {
  /// The costs that a user gave, without their signs.
  std::span<const double> costs;
  /// No path costs more, and no given h is larger.
  double most = 0;
  /// No count of moves, and no distance that a named heuristic measures, is larger.
  double farthest = 0;
  /// The least cost that the rules may bring in and that no unit holds exactly, or 0.
  double irrational = 0;
};

/// The size of a map's unit: 10^-9, or another power of ten where its costs need the range or the digits.
class Unit {
public:
  Unit() = default;

  /// Refuses a total past the limit on path cost. Where the range is too wide, it `holds` only some costs.
  static Result<Unit> suiting(const CostNeeds& needs);

  /// Exactly, or so closely that the rounding does not show.
  [[nodiscard]] bool holds(double cost) const;
  [[nodiscard]] int decimals() const;

  /// The units in a cost of 1.
  [[nodiscard]] Cost one() const { return one_; }

  /// For numbers that a user wrote. A decimal that the unit can hold converts exactly. Only `round_up` takes
  /// a negative one.
  [[nodiscard]] Cost round_up(double number) const;
  [[nodiscard]] Cost round_down(double number) const;

  /// For computed estimates: rounds down, but takes 4.999999999999999 as 5.
  [[nodiscard]] Cost round_estimate(double number) const;

  [[nodiscard]] double number(Cost cost) const;

private:
  explicit Unit(Cost one) : one_(one) {}

  Cost one_ = 1'000'000'000;
};

/// A factor with nine decimals, such as the diagonal cost or the weight of h.
class Factor {
public:
  Factor() = default;
  explicit Factor(double number) : billionths_(Unit().round_up(number)) {}

  [[nodiscard]] bool is_one() const { return billionths_ == billion; }
  [[nodiscard]] Cost times_down(Cost cost) const { return times(cost, 0); }
  [[nodiscard]] Cost times_up(Cost cost) const { return times(cost, billion - 1); }

private:
  static constexpr Cost billion = 1'000'000'000;

  // In parts, because the full product does not fit in 64 bits.
  [[nodiscard]] Cost times(Cost cost, Cost rounding) const {
    const Cost fraction = billionths_ % billion;
    return (cost * (billionths_ / billion)) + (cost / billion * fraction) +
           (((cost % billion * fraction) + rounding) / billion);
  }

  Cost billionths_ = billion;
};

} // namespace wayfront
