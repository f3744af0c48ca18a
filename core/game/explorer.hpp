// A* and Dijkstra over weights, and the memory that they reuse.
#pragma once

#include "game/cells.hpp"
#include "game/rising_queue.hpp"

#include <cmath>
#include <memory>
#include <span>
#include <vector>

namespace wayfront::game {

class Explorer {
public:
  /// For any graph whose nodes are below `size`.
  explicit Explorer(Node size)
      : g_(size, infinity), parents_(std::make_unique_for_overwrite<Node[]>(size)),
        reached_(std::make_unique_for_overwrite<Node[]>(size)) {}

  /// No key will be below `least_key`. `step` is the weight of a short move.
  void begin_astar(double least_key, double step) {
    forget();
    queue_.reset(least_key, step / buckets_in_a_step, true);
  }
  /// No move may weigh more than 0 and less than `step`. Nodes less than a step apart cannot improve one
  /// another, so they are taken in any order.
  void begin_flood(double step) {
    forget();
    queue_.reset(0, step / 2, false);
  }

  [[nodiscard]] bool is_improved_by(Node node, double g) const { return g < g_[node]; }

  /// The route must be an improvement. Its key is g plus a consistent h.
  [[gnu::always_inline]] void reach(Node node, Node parent, double g, double key) {
    reached_[reached_count_] = node;
    reached_count_ += g_[node] == infinity ? 1 : 0;
    g_[node] = g;
    parents_[node] = parent;
    queue_.push(key, node);
  }

  /// Calls `expand(node, g)` for each node in order, until it gives true. Gives that node, or `no_node`.
  [[gnu::always_inline]] Node run(const auto& expand) {
    while (true) {
      const Node node = queue_.pop([this](Node waiting) { return std::signbit(g_[waiting]); });
      if (node == no_node) return node;
      const double g = g_[node];
      g_[node] = -g;
      if (expand(node, g)) return node;
    }
  }

  /// Infinity if the node was not reached.
  [[nodiscard]] double g(Node node) const { return std::abs(g_[node]); }
  [[nodiscard]] Node parent(Node node) const { return parents_[node]; }
  /// In the order in which they were first reached.
  [[nodiscard]] std::span<const Node> reached() const { return {reached_.get(), reached_count_}; }

private:
  static constexpr double buckets_in_a_step = 32;

  void forget() {
    for (const Node node : reached()) g_[node] = infinity;
    reached_count_ = 0;
  }

  /// Negated once the node is expanded, so that no later route counts as an improvement.
  std::vector<double> g_;
  std::unique_ptr<Node[]> parents_;
  std::unique_ptr<Node[]> reached_;
  std::uint32_t reached_count_ = 0;
  RisingQueue queue_;
};

/// A route as the cells where it may turn, from the goal back to the start. Between two of them, the
/// diagonal steps (with four directions, the vertical ones) come first as seen from the start.
using Waypoints = std::vector<Point>;

} // namespace wayfront::game
