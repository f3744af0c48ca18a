#include "spaces/tree_space.hpp"

#include "trace/paged.hpp"

namespace wayfront {
namespace {

class TreeSpace final : public Space {
public:
  explicit TreeSpace(const Setup& setup)
      : plan_(&setup.plan), map_(make_space(setup.plan)), states_(&setup.workspace.forward.nodes),
        listener_(&listener_or_silence(setup.listener)) {}

  void for_each_move(Node from, Node /*parent*/, MoveVisitor visit) override {
    walk_to(from);
    map_->for_each_move(node_of(from), no_node, [&](const Move& move) {
      if (!is_on_path_.get(move.to))
        visit({.to = add_path(move.to, paths_[from].depth + 1), .cost = move.cost, .via = from});
      else if (listener_->hears_passes())
        tell_cycle(from, move);
    });
  }

  [[nodiscard]] Node node_of(Node state) const override { return paths_[state].last; }
  [[nodiscard]] Node state_at(Node start) override { return add_path(start, 0); }

private:
  struct Path {
    Node last;
    std::uint32_t depth;
  };

  void tell_cycle(Node from, const Move& move) const {
    const Order& order = plan_->order;
    const Cost g = states_->g(from) + move.cost;
    const Cost key = order.counts_moves() ? (paths_[from].depth + 1) * order.one_move
                                          : order.key(g, plan_->heuristic(move.to), 0);
    listener_->passed(EventKind::cycle,
                      {.g = g, .key = key, .node = move.to, .parent = states_->visit(from)});
  }

  Node add_path(Node last, std::uint32_t depth) {
    paths_.push_back({.last = last, .depth = depth});
    states_->grow_to(paths_.size());
    return static_cast<Node>(paths_.size() - 1);
  }

  /// Marks the nodes of a path by changing only where it differs from the last one.
  /// Marking each afresh would make a deep search quadratic.
  void walk_to(Node state) {
    const auto is_marked = [&](Node prefix) {
      return paths_[prefix].depth < prefixes_.size() && prefixes_[paths_[prefix].depth] == prefix;
    };
    Node shared = state;
    while (shared != no_node && !is_marked(shared)) shared = states_->parent(shared);
    for (; !prefixes_.empty() && prefixes_.back() != shared; prefixes_.pop_back())
      is_on_path_.at(node_of(prefixes_.back())) = false;
    prefixes_.resize(paths_[state].depth + 1);
    for (Node prefix = state; prefix != shared; prefix = states_->parent(prefix)) {
      prefixes_[paths_[prefix].depth] = prefix;
      is_on_path_.at(node_of(prefix)) = true;
    }
  }

  const Plan* plan_;
  std::unique_ptr<Space> map_;
  NodeTable* states_;
  Listener* listener_;
  std::vector<Path> paths_;
  /// The states along the marked path, by depth.
  std::vector<Node> prefixes_;
  Sparse<bool, false> is_on_path_;
};

} // namespace

std::unique_ptr<Space> make_tree_space(const Setup& setup) { return std::make_unique<TreeSpace>(setup); }

} // namespace wayfront
