// Bellman-Ford: tries every edge in turn, in place, until a pass changes nothing. A step is one edge.
#include "algorithms/sweeping.hpp"
#include "plan/algorithm.hpp"
#include "spaces/space.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace wayfront {
namespace {

/// The arcs of one pass. A graph's edges come as they were given, an undirected one there and then back.
/// Any other map gives the moves of each place in turn.
class Arcs {
public:
  explicit Arcs(const Plan& plan) : map_(&plan.map) {
    if (map_->graph() == nullptr) space_ = make_space(plan);
  }

  /// Nothing at the end of a pass, after which the next begins.
  std::optional<Arc> next() {
    while (at_ == batch_.size()) {
      batch_.clear();
      at_ = 0;
      if (source_ == (space_ ? map_->size() : map_->graph()->edges().size())) {
        source_ = 0;
        return std::nullopt;
      }
      fill(source_++);
    }
    return batch_[at_++];
  }

private:
  void fill(std::uint32_t source) {
    if (!space_) {
      const Arc edge = map_->graph()->edges()[source];
      batch_.push_back(edge);
      if (!map_->graph()->is_directed() && edge.from != edge.to)
        batch_.push_back({.from = edge.to, .to = edge.from, .cost = edge.cost});
    } else if (!map_->is_wall(source)) {
      space_->for_each_move(source, no_node, [&](const Move& move) {
        batch_.push_back({.from = source, .to = move.to, .cost = move.cost});
      });
    }
  }

  const Map* map_;
  std::unique_ptr<Space> space_;
  /// The next edge or place, and the arcs of the last.
  std::uint32_t source_ = 0;
  std::vector<Arc> batch_;
  std::size_t at_ = 0;
};

class BellmanFord final : public Sweeping {
public:
  explicit BellmanFord(const Setup& setup) : Sweeping(setup, Sweep::edges), arcs_(setup.plan) {
    look_ahead();
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      count_taken();
      if (std::exchange(begins_pass_, false)) {
        ++pass_;
        listener().began_sweep(EventKind::pass, next_.from);
      }
      relax(next_);
      if (is_running()) look_ahead();
    }
  }

private:
  /// On a graph with more nodes, waiting for the last pass would take long, and nobody tabulates it.
  static constexpr std::uint32_t most_patient_nodes = 100;
  /// Below any path that has no cycle, and far from overflow.
  static constexpr Cost lowest_g = -2 * cost_ceiling;

  void relax(const Arc arc) {
    const Label from = label(arc.from);
    listener().turned_to(arc.from, from.visit);
    if (from.g == no_route) {
      listener().looked(EventKind::unreached, arc.from, arc.to);
      return;
    }
    const Cost g = from.g + arc.cost;
    if (g >= label(arc.to).g) {
      listener().passed(EventKind::keep, {.g = g, .key = g, .node = arc.to, .parent = from.visit});
      return;
    }
    relabel(arc.to, g, arc.from);
    has_changed_ = true;
    // After V - 1 passes no path without a cycle is still to be found, so the parents have one.
    if (pass_ == plan().map.size() || g < lowest_g) end_if_parents_cycle();
  }

  /// The step that tries the last edge is the one that ends the search.
  void look_ahead() {
    std::optional<Arc> arc = arcs_.next();
    if (!arc && std::exchange(has_changed_, false)) {
      if (plan().map.has_negative_cost() && plan().map.size() > most_patient_nodes) end_if_parents_cycle();
      if (!is_running()) return;
      begins_pass_ = true;
      arc = arcs_.next();
    }
    if (!arc)
      end_at_cheapest_goal();
    else if (is_at_limit())
      end(listener(), Status::limit);
    else
      next_ = *arc;
  }

  /// Any cycle among the parents is negative.
  void end_if_parents_cycle() {
    std::vector<Node> first_walk(plan().map.size(), no_node);
    for (Node walk = 0; walk < first_walk.size(); ++walk) {
      Node node = walk;
      for (; node != no_node && first_walk[node] == no_node; node = label(node).parent)
        first_walk[node] = walk;
      if (node == no_node || first_walk[node] != walk) continue;
      std::vector<Node> cycle{node};
      while (label(cycle.back()).parent != node) cycle.push_back(label(cycle.back()).parent);
      std::ranges::reverse(cycle);
      end_in_cycle(std::move(cycle));
      return;
    }
  }

  Arcs arcs_;
  Arc next_{};
  std::uint32_t pass_ = 0;
  bool begins_pass_ = true;
  bool has_changed_ = false;
};

} // namespace

extern const Implementation bellman_ford_implementation{
    .start = [](const Setup& setup) -> std::unique_ptr<Search> {
      return std::make_unique<BellmanFord>(setup);
    },
};

} // namespace wayfront
