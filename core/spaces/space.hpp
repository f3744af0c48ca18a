// A search space says where one can go from a node. The loop knows nothing else about maps.
#pragma once

#include "plan/plan.hpp"

namespace wayfront {

struct Move {
  Node to;
  /// What the move adds to the g of the node being expanded.
  Cost cost;
  /// The parent that `to` would get. Only Theta* makes it other than the node being expanded.
  Node via;
};

/// A reference to any function of a Move, with no allocation.
class MoveVisitor {
public:
  template <class Function>
  MoveVisitor(const Function& function) // NOLINT(google-explicit-constructor)
      : function_(&function),
        call_([](const void* target, const Move& move) { (*static_cast<const Function*>(target))(move); }) {}

  void operator()(const Move& move) const { call_(function_, move); }

private:
  const void* function_;
  void (*call_)(const void*, const Move&);
};

/// The plain grid has the same members with no virtual calls: see grid_space.hpp.
class Space {
public:
  Space() = default;
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  Space(Space&&) = delete;
  Space& operator=(Space&&) = delete;
  virtual ~Space() = default;

  /// In the order of trying. `parent` is `no_node` at the start.
  virtual void for_each_move(Node from, Node parent, MoveVisitor visit) = 0;

  /// The loop searches states. These are the map's nodes, except in a tree search.
  [[nodiscard]] virtual Node node_of(Node state) const { return state; }
  [[nodiscard]] virtual Node state_at(Node start) { return start; }

  /// A depth-first search that nobody listens to says this before it expands a state at that depth. It holds
  /// nothing that earlier expansions made at that depth or below, so states made on demand can be forgotten.
  virtual void back_up_to(std::uint32_t /*depth*/) {}

  /// Turns the chain of parents into the path that a caller expects.
  [[nodiscard]] virtual std::vector<Node> finish_path(std::vector<Node> chain) const { return chain; }
};

/// The moves of the plan's map under its rules. Backward, each move leads to where it would come from.
inline std::unique_ptr<Space> make_space(const Plan& plan, bool backward = false) {
  return plan.map.world().space(plan, backward);
}

} // namespace wayfront
