// The decisions of the best-first loop: where an entry goes in the frontier, what a second route to a
// node does, and when a goal ends the search.
#pragma once

#include "frontier/node_table.hpp"
#include "plan/plan.hpp"
#include "search/listener.hpp"

#include <utility>

namespace wayfront {

/// Where one run of the loop begins, and whether a goal ends it.
struct Course {
  /// From the goals, against the moves.
  bool backward = false;
  /// If not, it goes on until nothing waits, or until its owner stops.
  bool tests_goal = true;
};

/// Follows any plan.
class Policy {
public:
  Policy(const Plan& plan, Course course)
      : plan_(&plan), order_(plan.order), heuristic_(&plan.heuristic_for(course.backward)),
        revisit_(plan.revisit),
        tests_on_taking_(course.tests_goal && plan.options.goal_test == GoalTest::expand),
        tests_on_queueing_(course.tests_goal && plan.options.goal_test == GoalTest::generate) {}

  [[nodiscard, gnu::always_inline, gnu::flatten]] Cost key(Cost g, Node node, Cost parent_key) const {
    return order_.key(g, (*heuristic_)(node), parent_key);
  }
  [[nodiscard]] Cost shown(Cost key) const { return order_.shown(key); }
  [[nodiscard]] Cost tie(Cost g, VisitId visit, Node node) const { return order_.tie(g, visit, node); }

  /// BFS keeps the first route to a node and DFS the latest, whatever they cost.
  [[nodiscard]] bool ignores_cost() const { return revisit_ < Revisit::improve; }
  /// What a route does to a neighbour, once its cost is no obstacle.
  [[nodiscard]] EventKind judge(const NodeTable& nodes, Node state) const {
    return verdicts_[std::to_underlying(nodes.standing(state))];
  }

  [[nodiscard]] bool ends_on_taking(Node node) const { return tests_on_taking_ && plan_->is_goal(node); }
  [[nodiscard]] bool ends_on_queueing(Node node) const { return tests_on_queueing_ && plan_->is_goal(node); }
  [[nodiscard]] bool has_goal() const { return !plan_->options.goals.empty(); }

private:
  const Plan* plan_;
  Order order_;
  const Heuristic* heuristic_;
  Revisit revisit_;
  bool tests_on_taking_;
  bool tests_on_queueing_;
  /// By the neighbour's standing: unreached, waiting, expanded.
  std::array<EventKind, 3> verdicts_{
      EventKind::discover,
      revisit_ == Revisit::never ? EventKind::ignore : EventKind::improve,
      revisit_ == Revisit::improve_reopen ? EventKind::reopen : EventKind::ignore,
  };
};

/// The same decisions for A* with the usual settings, known when the loop is compiled. A subclass gives the
/// key.
class UsualDecisions {
public:
  static bool suits(const Plan& plan) {
    return plan.order.priority == Priority::g_plus_h && plan.order.weight.is_one() &&
           plan.order.ties == Ties::deepest && plan.options.goal_test == GoalTest::expand &&
           plan.revisit >= Revisit::improve && plan.options.goals.size() == 1 &&
           plan.heuristic.is_surely_consistent();
  }

  explicit UsualDecisions(const Plan& plan) : goal_(plan.options.goals.front()) {}

  static Cost shown(Cost key) { return key; }
  static Cost tie(Cost g, VisitId /*visit*/, Node /*node*/) { return -g; }

  static bool ignores_cost() { return false; }
  /// With a consistent h, no cheaper route ever leads to an expanded node.
  static EventKind judge(const NodeTable& nodes, Node state) {
    return nodes.is_reached(state) ? EventKind::improve : EventKind::discover;
  }

  [[nodiscard]] bool ends_on_taking(Node node) const { return node == goal_; }
  static bool ends_on_queueing(Node /*node*/) { return false; }
  static bool has_goal() { return true; }

private:
  Node goal_;
};

/// For A* and JPS on a grid.
class UsualPolicy : public UsualDecisions {
public:
  static bool suits(const Plan& plan) {
    return UsualDecisions::suits(plan) && plan.heuristic.grid_distance() != nullptr;
  }

  UsualPolicy(const Plan& plan, Course /*course*/)
      : UsualDecisions(plan), h_(*plan.heuristic.grid_distance()) {}

  [[nodiscard]] Cost key(Cost g, Node node, Cost /*parent_key*/) const { return g + h_(node); }

private:
  GridDistance h_;
};

} // namespace wayfront
