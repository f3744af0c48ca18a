// A heuristic that a student types: numbers, dx, dy, + - * / ^, min, max, abs, sqrt and the distances by
// name.
#pragma once

#include "error.hpp"
#include "world/box.hpp"

#include <cstdint>
#include <limits>
#include <numbers>
#include <string>
#include <vector>

namespace wayfront {

/// A built-in heuristic's name as the table spells it, whatever its case and the spaces round it. Or else
/// `text`.
std::string with_usual_spelling(std::string text);

class Formula {
public:
  static constexpr Interval unknown{.low = -std::numeric_limits<double>::infinity(),
                                    .high = std::numeric_limits<double>::infinity()};

  /// An error in the text says "at character N", counting from 1. `octile` counts `diagonal_cost`.
  static Result<Formula> parse(std::string_view text, double diagonal_cost = std::numbers::sqrt2);

  /// How many operations one value takes.
  [[nodiscard]] std::size_t length() const { return program_.size(); }

  /// May be negative, infinite or NaN: the caller knows where that matters.
  [[nodiscard]] double operator()(double dx, double dy) const;
  /// Bounds its values for every dx and dy in a box. `unknown` if one might be infinite or NaN.
  [[nodiscard]] Interval over(const Box& apart) const;

  friend bool operator==(const Formula& a, const Formula& b) { return a.program_ == b.program_; }

private:
  enum class Operation : std::uint8_t {
    number,
    dx,
    dy,
    add,
    subtract,
    multiply,
    divide,
    power,
    min,
    max,
    negate,
    abs,
    sqrt
  };
  struct Instruction {
    Operation operation;
    double number;

    friend bool operator==(const Instruction&, const Instruction&) = default;
  };
  class Parser;

  /// In postfix order.
  std::vector<Instruction> program_;
  mutable std::vector<double> stack_;
  mutable std::vector<Interval> intervals_;
};

} // namespace wayfront
