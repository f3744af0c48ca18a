// The questions about a heuristic that only a visit to every node can answer, asked by a budget.
#pragma once

#include "plan/plan.hpp"

namespace wayfront {

/// The h that one direction of a search really trusts: a weight below 1 can make a bad one safe.
Cost trusted_estimate(const Plan& plan, bool backward, Node node);

/// Remembers its answers and its unfinished work, for plans that share a map, ends and rules.
class HeuristicChecks {
public:
  enum class Claim : std::uint8_t { admissible, consistent, zero_everywhere };

  HeuristicChecks();
  HeuristicChecks(const HeuristicChecks&) = delete;
  HeuristicChecks& operator=(const HeuristicChecks&) = delete;
  ~HeuristicChecks();

  /// The questions from now on may visit about this many nodes in all. At first there is no limit.
  /// An unfinished check goes on first. False if that used it all, and it is no use asking yet.
  bool allow(std::uint64_t budget);
  /// 1 unless the budget ran out. Then it is the share of that check that is done, and the answers since
  /// `allow` mean nothing: allow more, and ask again.
  [[nodiscard]] double progress() const { return progress_; }

  bool holds(Claim claim, const Plan& plan, bool backward);

private:
  class Check;

  void spend_on(Check& check);

  /// Only the last can be unfinished.
  std::vector<std::unique_ptr<Check>> checks_;
  std::uint64_t budget_ = std::numeric_limits<std::uint64_t>::max();
  double progress_ = 1;
};

} // namespace wayfront
