// A formula worked out on intervals. Rounding never reverses an order, so the same operation on the ends of
// intervals bounds what it gives for the numbers between them, to the last digit.
#include "heuristics/formula.hpp"

#include <cmath>
#include <initializer_list>
#include <limits>

namespace wayfront {
namespace {

bool is_known(Interval interval) { return std::isfinite(interval.low) && std::isfinite(interval.high); }

Interval spanning(std::initializer_list<double> numbers) {
  return {.low = std::min(numbers), .high = std::max(numbers)};
}

Interval magnitude(Interval of) { return of.apart_from({.low = 0, .high = 0}); }

Interval root(Interval of) {
  return of.low < 0 ? Formula::unknown : Interval{.low = std::sqrt(of.low), .high = std::sqrt(of.high)};
}

Interval product(Interval a, Interval b) {
  return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
}

Interval quotient(Interval a, Interval b) {
  if (b.low <= 0 && b.high >= 0) return Formula::unknown;
  return spanning({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
}

/// std::pow may be off in its last digit, and so out of order. It keeps the sign.
Interval widened(Interval power) {
  const auto error = [](double number) {
    return (std::abs(number) * 0x1p-48) + std::numeric_limits<double>::min();
  };
  const double low = power.low - error(power.low);
  return {.low = power.low >= 0 ? std::max(low, 0.0) : low, .high = power.high + error(power.high)};
}

Interval raised(Interval base, Interval exponent) {
  if (exponent.is_point()) {
    const double by = exponent.low;
    if (by == 0.5) return root(base);
    if (std::fmod(by, 2) == 0) base = magnitude(base);
    if (by == 2) return product(base, base);
    const bool is_in_order = base.low > 0 || (by >= 0 && (base.low == 0 || by == std::floor(by)));
    return is_in_order ? widened(spanning({std::pow(base.low, by), std::pow(base.high, by)}))
                       : Formula::unknown;
  }
  if (base.low < 0 || (base.low == 0 && exponent.low < 0)) return Formula::unknown;
  return widened(spanning({std::pow(base.low, exponent.low), std::pow(base.low, exponent.high),
                           std::pow(base.high, exponent.low), std::pow(base.high, exponent.high)}));
}

} // namespace

Interval Formula::over(const Box& apart) const {
  Interval top{};
  std::size_t below = 0;
  const auto push = [&](Interval value) {
    intervals_[below++] = top;
    return value;
  };
  const auto pop = [&] { return intervals_[--below]; };
  const auto by_ends = [](Interval a, Interval b, auto operation) -> Interval {
    return {.low = operation(a.low, b.low), .high = operation(a.high, b.high)};
  };
  const auto negated = [](Interval of) -> Interval { return {.low = -of.high, .high = -of.low}; };
  for (const auto [operation, number] : program_) {
    switch (operation) {
    case Operation::number:
      top = push({.low = number, .high = number});
      break;
    case Operation::dx:
      top = push(apart.x);
      break;
    case Operation::dy:
      top = push(apart.y);
      break;
    case Operation::subtract:
      top = negated(top);
      [[fallthrough]];
    case Operation::add:
      top = by_ends(pop(), top, [](double a, double b) { return a + b; });
      break;
    case Operation::multiply:
      top = product(pop(), top);
      break;
    case Operation::divide:
      top = quotient(pop(), top);
      break;
    case Operation::power:
      top = raised(pop(), top);
      break;
    case Operation::min:
      top = by_ends(pop(), top, [](double a, double b) { return std::min(a, b); });
      break;
    case Operation::max:
      top = by_ends(pop(), top, [](double a, double b) { return std::max(a, b); });
      break;
    case Operation::negate:
      top = negated(top);
      break;
    case Operation::abs:
      top = magnitude(top);
      break;
    case Operation::sqrt:
      top = root(top);
      break;
    }
    if (!is_known(top)) return unknown;
  }
  return top;
}

} // namespace wayfront
