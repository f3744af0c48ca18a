#include "world/cost.hpp"

#include "errors/maps.hpp"
#include "limits.hpp"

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

} // namespace

Result<Unit> Unit::counting_to(double most) {
  if (std::isnan(most) || most > limits::path_cost) return fail(errors::costs_too_large);
  Cost one = Unit().one_;
  while (most * static_cast<double>(one) > static_cast<double>(cost_ceiling)) one /= 10;
  return Unit(one);
}

Cost Unit::round_up(double number) const {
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
  while (static_cast<double>(cost) >= limits::path_cost && one > 1 && cost % 10 == 0) {
    cost /= 10;
    one /= 10;
  }
  return static_cast<double>(cost) / static_cast<double>(one);
}

} // namespace wayfront
