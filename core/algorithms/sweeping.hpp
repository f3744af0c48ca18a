// What Bellman-Ford and Floyd-Warshall share. Neither has a frontier: each improves routes in a fixed order
// until none can improve, so a goal is looked at only at the end.
#pragma once

#include "search/search.hpp"

#include <vector>

namespace wayfront {

class Sweeping : public Search {
public:
  [[nodiscard]] std::vector<Node> path() const final;
  /// Each after its parent. None unless the search is complete.
  [[nodiscard]] std::vector<Branch> branches() const final;
  [[nodiscard]] std::vector<Node> cycle() const final { return cycle_; }

protected:
  static constexpr Cost no_route = std::numeric_limits<Cost>::max();

  /// The best route from the start so far.
  struct Label {
    Cost g = no_route;
    Node parent = no_node;
    VisitId visit = no_visit;
  };

  /// Gives the start its label, if there is a start.
  Sweeping(const Setup& setup, Sweep sweep);

  [[nodiscard]] const Plan& plan() const { return *plan_; }
  [[nodiscard]] Listener& listener() const { return *listener_; }
  [[nodiscard]] const Label& label(Node node) const { return labels_[node]; }
  void relabel(Node node, Cost g, Node parent);

  /// Once no route can improve.
  void end_at_cheapest_goal();
  /// Its nodes in order, each once.
  void end_in_cycle(std::vector<Node> cycle);

private:
  const Plan* plan_;
  Listener* listener_;
  std::vector<Label> labels_;
  VisitId visits_ = 0;
  Node goal_ = no_node;
  std::vector<Node> cycle_;
};

} // namespace wayfront
