// A formula's values by dx and dy. On a grid each is worked out at most once, whatever the goals.
#pragma once

#include "heuristics/formula.hpp"
#include "heuristics/remembered.hpp"
#include "world/direction.hpp"

namespace wayfront {

/// Why a value cannot be an h, where none may be above `most`. Null if it can.
const errors::Problem<>* fault_of(double h, double most);

class OffsetValues {
public:
  /// On a grid, `sides` are its width and height. With none, dx and dy are any numbers.
  OffsetValues(Formula formula, double most, Point sides);

  [[nodiscard]] const Formula& formula() const { return formula_; }

  /// Bounds the values in a box, and is exact for one point. Unknown if one of them may have a fault.
  [[nodiscard]] Interval over(const Box& apart);

  /// Works out about `budget` values that `over` could need, so that no call of it is long. The share done.
  double survey(std::uint64_t budget);

private:
  /// A block of level n has 2^n by 2^n offsets.
  static constexpr int lowest_level = 2;
  static constexpr int survey_level = 5;

  [[nodiscard]] Interval if_sound(Interval values) const;
  [[nodiscard]] Interval at(int dx, int dy);
  [[nodiscard]] Point blocks_at(int level) const;
  [[nodiscard]] Box box_of(int level, Point block) const;
  [[nodiscard]] Interval block(int level, Point block);
  [[nodiscard]] Interval blocks_over(int level, const Box& apart);

  Formula formula_;
  double most_;
  Point sides_;
  Remembered<double> values_;
  /// The bounds of blocks, from `lowest_level` up.
  std::vector<Remembered<Interval>> blocks_;
  int surveyed_ = 0;
};

} // namespace wayfront
