#include "spaces/space.hpp"

#include "spaces/grid_space.hpp"

namespace wayfront {
namespace {

class AnyGridSpace final : public Space {
public:
  AnyGridSpace(const Plan& plan, bool backward) : grid_(plan), backward_(backward) {}

  void for_each_move(Node from, Node parent, MoveVisitor visit) override {
    if (backward_)
      grid_.for_each_move_backward(from, visit);
    else
      grid_.for_each_move(from, parent, visit);
  }

private:
  GridSpace grid_;
  bool backward_;
};

/// Reads only the arcs that exist.
class ListSpace final : public Space {
public:
  explicit ListSpace(const AdjacencyList& list) : list_(&list) {}

  void for_each_move(Node from, Node /*parent*/, MoveVisitor visit) override {
    list_->for_each_arc(from, [&](Node to, Cost cost) { visit({.to = to, .cost = cost, .via = from}); });
  }

private:
  const AdjacencyList* list_;
};

/// Reads a whole row for each node, or backward a whole column.
class MatrixSpace final : public Space {
public:
  MatrixSpace(const Graph& graph, NodeOrder order, bool backward)
      : matrix_(&graph.matrix()), order_(graph.nodes_in(order)), size_(graph.size()), backward_(backward) {}

  void for_each_move(Node from, Node /*parent*/, MoveVisitor visit) override {
    for (Node index = 0; index < size_; ++index) {
      const Node other = order_.empty() ? index : order_[index];
      const Cost cost = backward_ ? matrix_->at(other, from) : matrix_->at(from, other);
      if (cost != AdjacencyMatrix::no_arc) visit({.to = other, .cost = cost, .via = from});
    }
  }

private:
  const AdjacencyMatrix* matrix_;
  std::span<const Node> order_;
  std::uint32_t size_;
  bool backward_;
};

} // namespace

std::unique_ptr<Space> make_space(const Plan& plan, bool backward) {
  const Graph* graph = plan.map.graph();
  if (graph == nullptr) return std::make_unique<AnyGridSpace>(plan, backward);
  const NodeOrder order = plan.options.node_order;
  if (plan.options.storage == Storage::matrix) return std::make_unique<MatrixSpace>(*graph, order, backward);
  return std::make_unique<ListSpace>(graph->list(order, backward));
}

} // namespace wayfront
