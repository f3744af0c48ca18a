#include "heuristics/offset_values.hpp"

#include "errors/heuristics.hpp"
#include "limits.hpp"

#include <bit>
#include <cmath>

namespace wayfront {
namespace {

/// A formula such as sqrt(2)^2*dx - 2*dx may miss 0 in its last digit.
constexpr double least_h = -1e-10;

std::size_t area(Point sides) { return static_cast<std::size_t>(sides.x) * sides.y; }

} // namespace

const errors::Problem<>* fault_of(double h, double most) {
  if (std::isnan(h)) return &errors::h_not_number;
  if (std::isinf(h)) return &errors::h_infinite;
  if (h < least_h) return &errors::h_negative;
  return h > most ? &errors::h_too_large : nullptr;
}

OffsetValues::OffsetValues(Formula formula, double most, Point sides)
    : formula_(std::move(formula)), most_(most), sides_(sides), values_(area(sides)) {
  if (sides == Point{}) return;
  for (int level = lowest_level; (1U << level) <= limits::grid_side; ++level)
    blocks_.emplace_back(area(blocks_at(level)));
  // Bounds that prove the whole grid sound prove each block of it too.
  if (if_sound(formula_.over(box_of(std::bit_width(limits::grid_side), {}))).low >= least_h)
    surveyed_ = static_cast<int>(area(blocks_at(survey_level)));
}

Interval OffsetValues::over(const Box& apart) {
  if (blocks_.empty()) {
    if (!apart.is_point()) return if_sound(formula_.over(apart));
    const double value = formula_(apart.x.low, apart.y.low);
    return if_sound({.low = value, .high = value});
  }
  if (apart.is_point()) return at(static_cast<int>(apart.x.low), static_cast<int>(apart.y.low));
  // Blocks reach past the box, so their bounds are looser. They pay only for a long formula.
  constexpr std::size_t short_formula = 32;
  if (formula_.length() <= short_formula)
    if (const Interval bounds = if_sound(formula_.over(apart)); bounds.low >= least_h) return bounds;
  // At most three blocks each way.
  const auto span = static_cast<unsigned>(std::max(apart.x.high - apart.x.low, apart.y.high - apart.y.low));
  return blocks_over(std::max(lowest_level, static_cast<int>(std::bit_width(span)) - 1), apart);
}

double OffsetValues::survey(std::uint64_t budget) {
  const Point count = blocks_at(survey_level);
  const int total = count.x * count.y;
  for (std::uint64_t done = 0; done < budget && surveyed_ < total; done += 1U << (2 * survey_level)) {
    static_cast<void>(block(survey_level, {.x = surveyed_ % count.x, .y = surveyed_ / count.x}));
    ++surveyed_;
  }
  return surveyed_ == total ? 1 : static_cast<double>(surveyed_) / total;
}

Interval OffsetValues::if_sound(Interval values) const {
  return values.low >= least_h && values.high <= most_ ? values : Formula::unknown;
}

Interval OffsetValues::at(int dx, int dy) {
  const double value = values_.at((dy * sides_.x) + dx, [&] { return formula_(dx, dy); });
  return if_sound({.low = value, .high = value});
}

Point OffsetValues::blocks_at(int level) const {
  return {.x = ((sides_.x - 1) >> level) + 1, .y = ((sides_.y - 1) >> level) + 1};
}

Box OffsetValues::box_of(int level, Point block) const {
  const auto along = [level](int index, int side) -> Interval {
    return {.low = static_cast<double>(index << level),
            .high = static_cast<double>(std::min((index + 1) << level, side) - 1)};
  };
  return {.x = along(block.x, sides_.x), .y = along(block.y, sides_.y)};
}

/// Where the formula's bounds prove nothing, the four quarters decide, and at last the values themselves.
Interval OffsetValues::block(int level, Point block) {
  if (level == 0) return at(block.x, block.y);
  return blocks_[level - lowest_level].at((block.y * blocks_at(level).x) + block.x, [&] {
    const Box box = box_of(level, block);
    const Interval bounds = if_sound(formula_.over(box));
    return bounds.low >= least_h ? bounds : blocks_over(level == lowest_level ? 0 : level - 1, box);
  });
}

Interval OffsetValues::blocks_over(int level, const Box& apart) {
  const auto index = [level](double offset) { return static_cast<int>(offset) >> level; };
  Interval all{.low = INFINITY, .high = -INFINITY};
  for (int y = index(apart.y.low); y <= index(apart.y.high); ++y)
    for (int x = index(apart.x.low); x <= index(apart.x.high) && all.low >= least_h; ++x)
      all = all.with(block(level, {.x = x, .y = y}));
  return all;
}

} // namespace wayfront
