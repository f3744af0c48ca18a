// Holds a heuristic against the true remaining costs of one map.
#pragma once

#include "lab/true_costs.hpp"
#include "spaces/space.hpp"

namespace wayfront {

class Audit {
public:
  /// A node whose h is above its true cost, or a move along which h falls by more than the move costs.
  struct Fault {
    Node node;
    /// `no_node` for an overestimate.
    Node to;
    /// The true cost, or the cost of the move.
    Cost cost;
    Cost excess;
  };

  struct Findings {
    std::uint32_t count = 0;
    /// The largest excesses, largest first.
    std::vector<Fault> worst;
    /// For painting: each faulty node, or both ends of each faulty move, up to `most_marks` numbers.
    std::vector<Node> marks;
  };

  static constexpr std::size_t most_worst = 100;
  static constexpr std::size_t most_marks = 4'000'000;

  /// Uses the plan's map, rules, goals and heuristic, with no weight.
  explicit Audit(Plan plan);

  /// Settles or checks up to `budget` nodes. True once the audit is complete, as all below require.
  bool advance(std::uint32_t budget);

  /// The share of the work that is done.
  [[nodiscard]] double progress() const { return (settled_ + checked_) / (2.0 * plan_.map.size()); }

  [[nodiscard]] const Plan& plan() const { return plan_; }
  /// Nothing for a node that cannot reach a goal. No h is too high for such a node.
  [[nodiscard]] std::optional<Cost> true_cost(Node node) const { return true_costs_[node]; }

  /// Whether h is the true cost, but for rounding.
  [[nodiscard]] bool is_exact(Node node) const;

  [[nodiscard]] const Findings& overestimates() const { return overestimates_; }
  [[nodiscard]] const Findings& inconsistencies() const { return inconsistencies_; }
  /// Open nodes that cannot reach a goal.
  [[nodiscard]] std::uint32_t unreachable() const { return unreachable_; }

  [[nodiscard]] bool is_admissible() const { return overestimates_.count == 0; }
  /// With no faulty move, only an h above 0 at a goal can overestimate, and that is inconsistent too.
  [[nodiscard]] bool is_consistent() const { return inconsistencies_.count == 0 && is_admissible(); }

  /// The faults of one node: its overestimate, then its moves.
  [[nodiscard]] std::vector<Fault> faults_of(Node node) const;

private:
  void for_each_fault(Node node, auto visit) const;

  Plan plan_;
  std::unique_ptr<Space> space_;
  TrueCosts true_costs_;
  Node settled_ = 0;
  Node checked_ = 0;
  std::uint32_t unreachable_ = 0;
  Findings overestimates_;
  Findings inconsistencies_;
};

} // namespace wayfront
