// A heuristic that a student types: numbers, dx, dy, + - * / ^, min, max, abs and sqrt.
#pragma once

#include "error.hpp"

#include <cstdint>
#include <vector>

namespace wayfront {

class Formula {
public:
  /// An error in the text says "at character N", counting from 1.
  static Result<Formula> parse(std::string_view text);

  /// May be negative, infinite or NaN: the caller knows where that matters.
  [[nodiscard]] double operator()(double dx, double dy) const;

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
  };
  class Parser;

  /// In postfix order.
  std::vector<Instruction> program_;
  mutable std::vector<double> stack_;
};

} // namespace wayfront
