// The one loop behind BFS, DFS, greedy best-first, Dijkstra and A*, on grids and on graphs.
//
// They differ in two things only: the order of the frontier (order.hpp), and what a second route to
// a node does (`judge`, in policy.hpp). Read `expand` and `relax` first.
#pragma once

#include "limits.hpp"
#include "search/policy.hpp"
#include "search/search.hpp"
#include "spaces/grid_space.hpp"

namespace wayfront {

template <class SpaceType, class Frontier, class ListenerType, class PolicyType = Policy>
class BestFirst final : public Search {
public:
  /// A backward search starts at the goals. The halves of a bidirectional search have no goal test.
  BestFirst(const Plan& plan, std::unique_ptr<SpaceType> space, Workspace::Side& memory, Frontier& frontier,
            ListenerType& listener, bool backward = false)
      : Search(plan), policy_(plan, backward), space_(std::move(space)), nodes_(memory.nodes),
        frontier_(frontier), listener_(listener),
        most_visits_(plan.options.tree ? limits::tree_paths : most_visits) {
    const Options& options = plan.options;
    nodes_.reset(options.tree ? 0 : plan.map.size(), plan.map.cost_bound());
    frontier_.reset(plan.order.counts_moves() ? plan.order.one_move : 2 * plan.dearest_move());
    for (const Node start : backward ? std::span(options.goals) : std::span(&options.start, 1)) {
      const Node state = space_->state_at(start);
      queue(EventKind::start, state, 0, no_node, plan.order.start_key(plan.heuristic_for(backward)(start)));
    }
    end_if_stuck();
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      expand();
      end_if_stuck();
    }
  }

  [[nodiscard]] std::vector<Node> path() const override { return space_->finish_path(route_to(goal_)); }

  [[nodiscard]] std::vector<Branch> branches() const override {
    std::vector<Branch> branches;
    for (const Node state : taken_states_) {
      const Node parent = nodes_.parent(state);
      branches.push_back(
          {.node = space_->node_of(state), .parent = parent == no_node ? no_node : space_->node_of(parent)});
    }
    return branches;
  }

  /// Follows the parents back from a state that has been reached.
  [[nodiscard]] std::vector<Node> route_to(Node state) const {
    std::vector<Node> route;
    for (; state != no_node; state = nodes_.parent(state)) route.push_back(space_->node_of(state));
    std::ranges::reverse(route);
    return route;
  }

  /// The frontier must not be empty.
  [[nodiscard]] Cost lowest_key() { return frontier_.first(nodes_).key; }

private:
  /// Visit ids have 31 bits, and one expansion can add a million.
  static constexpr VisitId most_visits = 2'000'000'000;

  [[gnu::always_inline]] void expand() {
    const Entry current = frontier_.pop(nodes_);
    nodes_.mark_expanded(current.node);
    --waiting_;
    count_taken();
    listener_.taken(current.visit);

    const Cost g = nodes_.g(current.node);
    if (policy_.ends_on_taking(space_->node_of(current.node))) {
      count_goal_as_taken();
      end_at(current.node);
      return;
    }
    if (!policy_.has_goal()) taken_states_.push_back(current.node);

    for_each_move(current.node, g,
                  [&] [[gnu::always_inline]] (const Move& move) { relax(move, g + move.cost, current.key); });
  }

  [[gnu::always_inline]] void for_each_move(Node from, Cost g, const auto& visit) {
    if constexpr (std::same_as<SpaceType, GridSpace> && std::same_as<ListenerType, Silence>) {
      // With nobody to tell, the moves that would change nothing can be sifted out.
      space_->for_each_move_if(from, nodes_.cheaper_from(g), !policy_.needs_cheaper_route(), visit);
    } else {
      space_->for_each_move(from, nodes_.parent(from), visit);
    }
  }

  /// Offers a neighbour a route of cost g.
  [[gnu::always_inline]] void relax(const Move& move, Cost g, Cost parent_key) {
    const EventKind verdict = policy_.judge(nodes_, move.to, g);
    if (verdict == EventKind::keep || verdict == EventKind::ignore)
      listener_.passed(verdict, move.to, g);
    else if (is_running())
      queue(verdict, move.to, g, move.via, policy_.key(g, space_->node_of(move.to), parent_key));
  }

  /// An improved node's former entry stays in the queue, which drops it when it comes to the front.
  [[gnu::always_inline]] void queue(EventKind kind, Node state, Cost g, Node parent, Cost key) {
    const VisitId visit = visits_++;
    const Node node = space_->node_of(state);
    waiting_ += kind == EventKind::improve ? 0 : 1;
    nodes_.reach(state, g, parent, visit);
    frontier_.push({.key = key, .tie = policy_.tie(g, visit, node), .visit = visit, .node = state});
    listener_.queued(
        kind,
        {.g = g, .key = key, .node = node, .parent = parent == no_node ? no_visit : nodes_.visit(parent)});
    if (policy_.ends_on_queueing(node)) end_at(state);
  }

  void end_at(Node goal) {
    goal_ = goal;
    end(listener_, Status::found, space_->node_of(goal), nodes_.g(goal));
  }

  [[gnu::always_inline]] void end_if_stuck() {
    if (!is_running()) return;
    if (waiting_ == 0)
      end(listener_, policy_.has_goal() ? Status::no_path : Status::complete);
    else if (is_at_limit() || visits_ > most_visits_)
      end(listener_, Status::limit);
  }

  // NOLINTBEGIN(cppcoreguidelines-avoid-const-or-ref-data-members): a search is never copied
  const PolicyType policy_;
  std::unique_ptr<SpaceType> space_;
  NodeTable& nodes_;
  Frontier& frontier_;
  ListenerType& listener_;
  // NOLINTEND(cppcoreguidelines-avoid-const-or-ref-data-members)

  VisitId most_visits_;
  VisitId visits_ = 0;
  std::uint32_t waiting_ = 0;
  Node goal_ = no_node;
  std::vector<Node> taken_states_;
};

extern template class BestFirst<Space, BucketQueue, Listener>;
extern template class BestFirst<Space, FifoQueue, Listener>;

/// The loop over any space, with the queue that suits the plan.
std::unique_ptr<Search> start_best_first(const Setup& setup, std::unique_ptr<Space> space);

/// The loop with no virtual call in it. The plan must suit `UsualPolicy`, and nobody may be listening.
template <class SpaceType>
std::unique_ptr<Search> start_usual(const Setup& setup, std::unique_ptr<SpaceType> space) {
  static Silence silence;
  Workspace::Side& memory = setup.workspace.forward;
  return std::make_unique<BestFirst<SpaceType, BucketQueue, Silence, UsualPolicy>>(
      setup.plan, std::move(space), memory, memory.by_key, silence);
}

} // namespace wayfront
