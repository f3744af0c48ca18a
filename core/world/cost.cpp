#include "world/cost.hpp"

#include "errors/maps.hpp"
#include "limits.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace wayfront {
namespace {

/// `number` in units, if it is the double nearest to a decimal that the unit can hold.
std::optional<Cost> as_decimal(double number, Cost one) {
  for (Cost power = 1; power <= one; power *= 10) {
    const double digits = std::rint(number * static_cast<double>(power));
    if (digits > limits::path_cost) break;
    if (digits / static_cast<double>(power) == number) return static_cast<Cost>(digits) * (one / power);
  }
  return std::nullopt;
}

/// Scales the whole part as an integer, so that large numbers lose nothing.
Cost scale(double number, Cost one, auto round) {
  const double whole = std::floor(number);
  return (static_cast<Cost>(whole) * one) +
         static_cast<Cost>(round((number - whole) * static_cast<double>(one)));
}

/// With this many units, rounding adds at most a millionth of a cost.
constexpr double ample_units = 1e6;
/// A cost with more decimals than this was computed, and is already rounded.
constexpr Cost finest_typed = 1'000'000'000'000;

bool can_count(double most, Cost one) {
  return most * static_cast<double>(one) <= static_cast<double>(cost_ceiling);
}

bool holds_well(double cost, Cost one) {
  return cost * static_cast<double>(one) >= ample_units || as_decimal(cost, one).has_value();
}

/// The first power of ten from `one` to `finest` that passes the test.
std::optional<Cost> first_unit(Cost one, Cost finest, auto passes) {
  for (; one <= finest; one *= 10)
    if (passes(one)) return one;
  return std::nullopt;
}

} // namespace

Result<Unit> Unit::suiting(const CostNeeds& needs) {
  if (std::isnan(needs.most) || needs.most > limits::path_cost) return fail(errors::costs_too_large);
  Cost usual = Unit().one_;
  while (!can_count(needs.most, usual)) usual /= 10;
  Cost finest = usual;
  while (can_count(std::max({needs.most, needs.farthest, 2.0}), 10 * finest)) finest *= 10;

  const auto is_ample = [&](Cost one) {
    return holds_well(needs.irrational, one) &&
           std::ranges::all_of(needs.costs, [&](double cost) { return holds_well(cost, one); });
  };
  const auto is_exact = [&](Cost one) {
    return std::ranges::all_of(needs.costs, [&](double cost) { return as_decimal(cost, one).has_value(); });
  };
  const Cost ample = first_unit(usual, finest, is_ample).value_or(finest);
  return Unit(first_unit(ample, std::min(finest, finest_typed), is_exact).value_or(ample));
}

bool Unit::holds(double cost) const {
  // Measured lengths come with many digits, and the shortest of a large network may keep only a few.
  const bool is_close = one_ >= 1'000'000 && cost * static_cast<double>(one_) >= 1000;
  return is_close || holds_well(cost, one_);
}

int Unit::decimals() const {
  int count = 0;
  for (Cost rest = one_; rest > 1; rest /= 10) ++count;
  return count;
}

Cost Unit::round_up(double number) const {
  if (number < 0) return -round_down(-number);
  if (const auto exact = as_decimal(number, one_)) return *exact;
  return scale(number, one_, [](double units) { return std::ceil(units); });
}

Cost Unit::round_down(double number) const {
  if (const auto exact = as_decimal(number, one_)) return *exact;
  return scale(number, one_, [](double units) { return std::floor(units); });
}

Cost Unit::round_estimate(double number) const {
  // True costs are whole units, so adding less than one unit cannot lift a lower bound above them.
  return scale(number, one_, [](double units) { return std::floor(units + 0.25); });
}

double Unit::number(Cost cost) const {
  // Dividing once gives the double nearest to the decimal, where the count itself is exact.
  Cost one = one_;
  while (std::abs(static_cast<double>(cost)) >= limits::path_cost && one > 1 && cost % 10 == 0) {
    cost /= 10;
    one /= 10;
  }
  return static_cast<double>(cost) / static_cast<double>(one);
}

} // namespace wayfront
