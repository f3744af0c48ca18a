// Floyd-Warshall's tables after any step. To keep them all would take memory in proportion to V³, so a few
// are kept, and the rest are worked out again from those.
#pragma once

#include "algorithms/pair_table.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wayfront {

class PairHistory {
public:
  explicit PairHistory(const Graph& graph) : kept_{PairTable(graph)}, before_(kept_[0]), after_(kept_[0]) {}

  /// The search must have made that step.
  void seek(std::uint32_t step) {
    if (step == after_.allowed()) return;
    const std::uint32_t earlier = step == 0 ? 0 : step - 1;
    const PairTable& nearest = kept_[std::min<std::size_t>(earlier / steps_apart, kept_.size() - 1)];
    if (after_.allowed() > earlier || after_.allowed() < nearest.allowed()) after_ = nearest;
    advance_to(earlier);
    before_ = after_;
    advance_to(step);
  }

  /// At step 0 the two are the same.
  [[nodiscard]] const PairTable& before() const { return before_; }
  [[nodiscard]] const PairTable& after() const { return after_; }

private:
  static constexpr std::uint32_t steps_apart = 100;

  void advance_to(std::uint32_t step) {
    while (after_.allowed() < step) {
      after_.allow_next();
      if (after_.allowed() == kept_.size() * steps_apart) kept_.push_back(after_);
    }
  }

  std::vector<PairTable> kept_;
  PairTable before_;
  PairTable after_;
};

} // namespace wayfront
