// The one loop behind BFS, DFS, greedy best-first, Dijkstra and A*, on grids and on graphs.
//
// They differ in two things only: the order of the frontier (frontier/order.hpp), and what a second route
// to a node does (policy.hpp). loop_parts.hpp says what the four parameters must offer.
#pragma once

#include "limits.hpp"
#include "search/loop_parts.hpp"
#include "search/policy.hpp"
#include "search/search.hpp"

namespace wayfront {

template <SearchSpace SpaceType, FrontierQueue Frontier, SearchListener ListenerType,
          SearchPolicy PolicyType = Policy>
class BestFirst final : public Search {
  /// One turn of the loop.
  [[gnu::always_inline]] void expand() {
    const Entry current = take_first();
    if (policy_.ends_on_taking(space_->node_of(current.node))) {
      count_goal_as_taken();
      end_at(current.node);
      return;
    }

    const Cost g = nodes_.g(current.node);
    const auto relax = [&] [[gnu::always_inline]] (const Move& move) {
      const Cost new_cost = g + move.cost;
      if (new_cost < cost_so_far(move.to) || policy_.ignores_cost())
        offer(move, new_cost, current);
      else
        leave_alone(EventKind::keep, move, new_cost, current);
    };
    space_->for_each_move(current.node, nodes_.parent(current.node), relax);
  }

public:
  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      expand();
      end_if_stuck();
    }
  }

  BestFirst(const Plan& plan, std::unique_ptr<SpaceType> space, Workspace::Side& memory, Frontier& frontier,
            ListenerType& listener, Course course = {})
      : Search(plan), policy_(plan, course), space_(std::move(space)), nodes_(memory.nodes),
        frontier_(frontier), listener_(listener), tells_passes_(listener.hears_passes()),
        most_visits_(plan.options.tree ? limits::tree_paths : most_visits) {
    if (plan.map.world().is_vast()) most_visits_ = limits::vast_routes;
    const Options& options = plan.options;
    nodes_.reset(options.tree ? 0 : plan.map.size(), plan.map.cost_bound());
    if constexpr (!admits_on_sight) nodes_.admit_all();
    frontier_.reset(plan.order.counts_moves() ? plan.order.one_move : 2 * plan.dearest_move());
    listener_.began({.discipline = plan.order.discipline()});
    const Heuristic& h = plan.heuristic_for(course.backward);
    for (const Node start : course.backward ? std::span(options.goals) : std::span(&options.start, 1)) {
      const Node state = space_->state_at(start);
      nodes_.admit(state);
      queue(EventKind::start, state, 0, no_node, plan.order.start_key(h(start)));
    }
    end_if_stuck();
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
  /// A grid's own space may read any node's cost, and cannot spare a test for each move.
  static constexpr bool admits_on_sight = std::derived_from<SpaceType, Space>;

  [[gnu::always_inline]] Entry take_first() {
    const Entry first = frontier_.pop(nodes_);
    nodes_.mark_expanded(first.node);
    --waiting_;
    count_taken();
    listener_.taken(first.visit);
    if (!policy_.has_goal()) taken_states_.push_back(first.node);
    return first;
  }

  /// As good as infinite for a state that is not reached.
  [[gnu::always_inline, gnu::flatten]] Cost cost_so_far(Node state) {
    if constexpr (admits_on_sight) nodes_.admit(state);
    return nodes_.g(state);
  }

  [[gnu::always_inline]] void offer(const Move& move, Cost g, const Entry& current) {
    const EventKind verdict = policy_.judge(nodes_, move.to);
    if (verdict == EventKind::ignore)
      leave_alone(verdict, move, g, current);
    else if (is_running())
      queue(verdict, move.to, g, move.via, policy_.key(g, space_->node_of(move.to), current.key));
  }

  [[gnu::always_inline]] void leave_alone(EventKind why, const Move& move, Cost g, const Entry& current) {
    if (std::same_as<ListenerType, Silence> || !tells_passes_) return;
    const Node node = space_->node_of(move.to);
    listener_.passed(why, route(node, g, move.via, policy_.key(g, node, current.key)));
  }

  /// As a listener is told of it.
  [[nodiscard, gnu::always_inline]] Visit route(Node node, Cost g, Node parent, Cost key) const {
    return {.g = g,
            .key = policy_.shown(key),
            .node = node,
            .parent = parent == no_node ? no_visit : nodes_.visit(parent)};
  }

  /// An improved node's former entry stays in the queue, which drops it when it comes to the front.
  [[gnu::always_inline]] void queue(EventKind kind, Node state, Cost g, Node parent, Cost key) {
    const VisitId visit = visits_++;
    const Node node = space_->node_of(state);
    waiting_ += kind == EventKind::improve ? 0 : 1;
    nodes_.reach(state, g, parent, visit);
    frontier_.push({.key = key, .tie = policy_.tie(g, visit, node), .visit = visit, .node = state});
    listener_.queued(kind, route(node, g, parent, key));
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

  bool tells_passes_;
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

/// The loop with no virtual call in it. The plan must suit the policy, and nobody may be listening.
template <SearchPolicy PolicyType = UsualPolicy, SearchSpace SpaceType>
std::unique_ptr<Search> start_usual(const Setup& setup, std::unique_ptr<SpaceType> space) {
  static Silence silence;
  Workspace::Side& memory = setup.workspace.forward;
  return std::make_unique<BestFirst<SpaceType, BucketQueue, Silence, PolicyType>>(
      setup.plan, std::move(space), memory, memory.by_key, silence);
}

} // namespace wayfront
