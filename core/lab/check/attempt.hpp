// What someone's search gave, and how a run is held against it.
#pragma once

#include "lab/check/run.hpp"
#include "lab/check/steps.hpp"

namespace wayfront {

struct Attempt {
  std::optional<std::vector<Spot>> order;
  /// Empty if they say that there is none.
  std::optional<std::vector<Spot>> path;
  std::optional<double> cost;

  /// Whether some spot is in the order twice.
  [[nodiscard]] bool has_repeats() const;
  [[nodiscard]] Repeats repeats() const;
  /// Whether a goal is in the order before its end.
  [[nodiscard]] bool passes_goal(const Plan& plan) const;
  /// Whether the cost is this one, as a program would print it. With none, whether it says "no path".
  [[nodiscard]] bool costs(std::optional<double> exact) const;
};

/// How far a run went along an order.
struct Following {
  std::uint32_t entries = 0;
  /// It took every entry, and then had no more to do.
  bool is_whole = false;
  bool lacks_goal = false;
};

/// Adds the nodes that it expands to `expanded`, if that is given.
Steps follow(Run& run, std::span<const Spot> order, Following& following,
             std::vector<Node>* expanded = nullptr);

/// A run that takes more steps than this is taken never to end.
std::uint32_t patience_for(const Program& program);

} // namespace wayfront
