// Checks the order, path and cost of someone's own search against the search that was meant.
#pragma once

#include "lab/check/listed_run.hpp"
#include "lab/check/suspects.hpp"
#include "lab/guarantee.hpp"
#include "search/answer.hpp"

namespace wayfront {

/// A node's numbers at the wrong step.
struct Candidate {
  Node node = no_node;
  double g = 0;
  double h = 0;
  double key = 0;
  /// Entries of the order, or 0. For one that was pruned or dropped, `taken_at` is when.
  std::uint32_t queued_at = 0;
  std::uint32_t taken_at = 0;
};

struct Finding {
  Flaw flaw;
  /// The entry of the order or the move of the path, from 1, or 0.
  std::uint32_t step = 0;
};

struct CheckReport {
  std::vector<Finding> findings;
  std::vector<Remark> remarks;
  std::vector<SuspectName> suspects;
  /// Under these, Wayfront's own search gives the same run.
  std::optional<Options> settings;

  /// The right program that went furthest along the order, and what it expanded on the way.
  Program followed;
  std::vector<Node> expanded;
  /// The same as visits, for a `ListedSearch`, which may hold several paths to a node.
  std::vector<VisitId> script;
  /// At a wrong step: what they took, the best of what was allowed or else the goal found, and all that was.
  Candidate taken;
  Candidate rival;
  std::vector<Node> allowed;

  /// If their path is one.
  std::optional<double> path_cost;
  /// A cheapest path, or for BFS one with the fewest moves.
  Answer best;
  /// How many times the cheapest the search's path may cost, if it promises that.
  std::optional<double> factor;
  /// For `cost_of_search`: a cost that the search can give, if there is a path.
  std::optional<double> answer;
};

/// An unusual program that fails too is believed only if it gets this much further, and not by luck.
inline constexpr std::uint32_t convincing_lead = 5;

class Check {
public:
  /// Refuses a search that cannot be checked.
  static Result<std::unique_ptr<Check>> start(const Plan& plan, Attempt attempt);

  Check(Plan plan, Attempt attempt);
  Check(const Check&) = delete;
  Check& operator=(const Check&) = delete;
  ~Check() = default;

  /// Does about a millisecond's work. True once the report is whole.
  bool advance() { return work_.advance(); }
  [[nodiscard]] const CheckReport& report() const { return report_; }

private:
  Steps check_all();
  Steps check_order();
  Steps drop_early_stale(const Plan& plan, bool& has_dropped);
  Steps is_allowed_heuristic(const Plan& other, bool& is_allowed);
  Steps explain_order(Following following);
  Steps check_listed_order();
  void report_listed(const ListedRun& run, const Plan& plan, bool has_other_heuristic);
  Steps check_listed_answer();
  Steps find_promise();
  /// Whether the search can end with no path, although there is one.
  [[nodiscard]] bool may_miss_path() const;
  void check_path();
  /// Where a search promises less than the best, a legal path may still be one that it would never give.
  [[nodiscard]] bool is_path_accounted_for() const;
  Steps check_cost_alone();
  Steps solve_into(const Plan& plan, Answer& answer);

  Plan plan_;
  Attempt attempt_;
  Repeats repeats_;
  RefutedOrder refuted_;
  Logging logging_ = Logging::takes;
  CheckReport report_;
  HeuristicChecks checks_;
  Steps work_;
};

} // namespace wayfront
