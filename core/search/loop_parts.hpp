// What the best-first loop asks of its four parts.
#pragma once

#include "frontier/node_table.hpp"
#include "search/listener.hpp"
#include "spaces/space.hpp"

#include <concepts>

namespace wayfront {

/// Where one can go from a state. `Space` documents the members.
template <class T>
concept SearchSpace = requires(T space, Node state, MoveVisitor visit, std::vector<Node> chain) {
  space.for_each_move(state, state, visit);
  { space.node_of(state) } -> std::same_as<Node>;
  { space.state_at(state) } -> std::same_as<Node>;
  { space.finish_path(chain) } -> std::same_as<std::vector<Node>>;
};

/// The entries that wait. `pop` gives the first that is not stale.
template <class T>
concept FrontierQueue = requires(T queue, Cost key_spread, const Entry& entry, const NodeTable& nodes) {
  queue.reset(key_spread);
  queue.push(entry);
  { queue.pop(nodes) } -> std::same_as<Entry>;
};

/// Who is told of each event.
template <class T>
concept SearchListener = std::derived_from<T, Listener>;

/// The decisions in which the searches differ. `Policy` documents the members.
template <class T>
concept SearchPolicy = requires(const T policy, Cost cost, Node node, VisitId visit, const NodeTable& nodes) {
  { policy.key(cost, node, cost) } -> std::same_as<Cost>;
  { policy.shown(cost) } -> std::same_as<Cost>;
  { policy.tie(cost, visit, node) } -> std::same_as<Cost>;
  { policy.ignores_cost() } -> std::same_as<bool>;
  { policy.judge(nodes, node) } -> std::same_as<EventKind>;
  { policy.ends_on_taking(node) } -> std::same_as<bool>;
  { policy.ends_on_queueing(node) } -> std::same_as<bool>;
  { policy.has_goal() } -> std::same_as<bool>;
};

} // namespace wayfront
