// The goals in a k-d tree, to find the nearest by any measure without a look at most of them.
#pragma once

#include "world/world.hpp"

#include <vector>

namespace wayfront {

class GoalIndex {
public:
  GoalIndex(const PlaneWorld& world, std::span<const Node> goals);

  /// The least of `ceiling` and the measure from `from` to each goal. `measure` takes a Box of dx and dy,
  /// and gives a value that none in the box is below. For a box of one point it must be exact.
  template <class Value>
  [[nodiscard]] Value least(const Box& from, Value ceiling, const auto& measure) const {
    return descend(from, ceiling, measure, root());
  }

private:
  static constexpr std::size_t leaf_size = 8;

  /// A run of `goals_`. Its halves are numbered as in a binary heap.
  struct Branch {
    std::size_t number;
    std::size_t first;
    std::size_t end;

    [[nodiscard]] bool is_leaf() const { return end - first <= leaf_size; }
    [[nodiscard]] std::size_t middle() const { return (first + end) / 2; }
    [[nodiscard]] Branch lower() const { return {.number = 2 * number, .first = first, .end = middle()}; }
    [[nodiscard]] Branch upper() const { return {.number = (2 * number) + 1, .first = middle(), .end = end}; }
  };

  [[nodiscard]] Branch root() const { return {.number = 1, .first = 0, .end = goals_.size()}; }
  void build(Branch branch);

  // Each level halves the goals, which bounds the recursion.
  template <class Value>
  [[nodiscard]] Value descend(const Box& from, Value best, const auto& measure, Branch branch) const {
    if (branch.is_leaf()) {
      for (std::size_t at = branch.first; at < branch.end; ++at)
        best = std::min(best, measure(from.apart_from(Box::at(goals_[at]))));
      return best;
    }
    Branch near = branch.lower();
    Branch far = branch.upper();
    const Box near_apart = from.apart_from(boxes_[near.number]);
    const Box far_apart = from.apart_from(boxes_[far.number]);
    Value near_floor = measure(near_apart);
    Value far_floor = measure(far_apart);
    const auto gap = [](const Box& apart) { return apart.x.low + apart.y.low; };
    // Loose bounds often tie, and the sooner a good value is found, the more it rules out.
    if (far_floor == near_floor ? gap(far_apart) < gap(near_apart) : far_floor < near_floor) {
      std::swap(near, far);
      std::swap(near_floor, far_floor);
    }
    if (near_floor < best) best = descend(from, best, measure, near);
    if (far_floor < best) best = descend(from, best, measure, far);
    return best;
  }

  std::vector<Position> goals_;
  /// Round each branch, by its number.
  std::vector<Box> boxes_;
};

} // namespace wayfront
