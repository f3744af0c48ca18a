// The decisions of the best-first loop: where an entry goes in the frontier, what a second route to a
// node does, and when a goal ends the search.
#pragma once

#include "frontier/node_table.hpp"
#include "plan/plan.hpp"
#include "search/listener.hpp"

#include <utility>

namespace wayfront {

/// Follows any plan.
class Policy {
public:
  Policy(const Plan& plan, bool backward)
      : plan_(&plan), order_(plan.order), heuristic_(&plan.heuristic_for(backward)), revisit_(plan.revisit),
        tests_on_taking_(!plan.options.bidirectional && plan.options.goal_test == GoalTest::expand),
        tests_on_queueing_(!plan.options.bidirectional && plan.options.goal_test == GoalTest::generate) {}

  [[nodiscard, gnu::always_inline]] Cost key(Cost g, Node node, Cost parent_key) const {
    return order_.key(g, (*heuristic_)(node), parent_key);
  }
  [[nodiscard]] Cost tie(Cost g, VisitId visit, Node node) const { return order_.tie(g, visit, node); }

  /// What a route of cost g does to a neighbour.
  [[nodiscard]] EventKind judge(const NodeTable& nodes, Node state, Cost g) const {
    if (!nodes.is_cheaper(state, g) && revisit_ >= Revisit::improve) return EventKind::keep;
    return verdicts_[std::to_underlying(nodes.standing(state))];
  }
  /// Only in DFS can a route that is no cheaper change anything.
  [[nodiscard]] bool needs_cheaper_route() const { return revisit_ != Revisit::while_waiting; }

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

/// The same decisions for A* and JPS on a grid with the usual settings, known when the loop is compiled.
class UsualPolicy {
public:
  static bool suits(const Plan& plan) {
    return plan.order.priority == Priority::g_plus_h && plan.order.weight.is_one() &&
           plan.order.ties == Ties::deepest && plan.options.goal_test == GoalTest::expand &&
           plan.revisit >= Revisit::improve && plan.heuristic.grid_distance() != nullptr &&
           plan.heuristic.is_surely_consistent();
  }

  UsualPolicy(const Plan& plan, bool /*backward*/)
      : h_(*plan.heuristic.grid_distance()), goal_(plan.options.goals.front()) {}

  [[nodiscard]] Cost key(Cost g, Node node, Cost /*parent_key*/) const { return g + h_(node); }
  static Cost tie(Cost g, VisitId /*visit*/, Node /*node*/) { return -g; }

  /// With a consistent h, no cheaper route ever leads to an expanded node.
  static EventKind judge(const NodeTable& nodes, Node state, Cost g) {
    if (!nodes.is_cheaper(state, g)) [[unlikely]]
      return EventKind::keep;
    return nodes.is_reached(state) ? EventKind::improve : EventKind::discover;
  }
  static bool needs_cheaper_route() { return true; }

  [[nodiscard]] bool ends_on_taking(Node node) const { return node == goal_; }
  static bool ends_on_queueing(Node /*node*/) { return false; }
  static bool has_goal() { return true; }

private:
  GridDistance h_;
  Node goal_;
};

} // namespace wayfront
