// A recorded search as a tree of routes, of which only the part near the current node is read.
#pragma once

#include "trace/timeline.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace wayfront {

/// A route that entered the frontier, or that a bound pruned.
struct TreeNode {
  /// The event that made it.
  Time id = never;
  /// `never` for the highest that is shown of its tree.
  Time parent = never;
  Visit route;
  /// The event that took, replaced or dropped it, if one has yet.
  Time ended = never;
  /// The descendants that are under no child that is shown.
  std::uint32_t hidden_below = 0;
  /// The nodes of its tree that are not under it, if its parent is not shown.
  std::uint32_t hidden_above = 0;
  bool is_current = false;
  /// To the current node, or at the end to the goal that was found.
  bool is_on_path = false;
};

struct TreeWindow {
  /// A tree of up to this many nodes is shown whole. Of a larger one, about so many are.
  std::uint32_t most = 0;
  /// How many ancestors of the current node are shown, if the tree is not whole.
  std::uint32_t above = 0;
  /// The nodes whose folds are opened, in that order. Each mention shows some more.
  std::span<const Time> opened;
};

struct TreePart {
  /// Oldest first, so parents come before their children.
  std::vector<TreeNode> nodes;
  /// In the whole of the round so far.
  std::uint32_t total = 0;
};

/// An index of one round of one timeline. It reads each event once, and keeps the sizes of the subtrees from
/// one moment to the next, so a step costs neither the size of the tree nor its depth.
class SearchTree {
public:
  TreePart part(const Timeline& timeline, const Moment& moment, const TreeWindow& window);

private:
  /// A place in `links_`, which is in the order of time. At 0 is the parent of all roots.
  using Index = std::uint32_t;
  struct Link {
    Time event;
    Index parent;
    Index last_child;
    Index elder_sibling;
    Index root;
    /// Of its subtree, among the first `counted_` links, once it is settled.
    std::int32_t size;
    /// Yet to be added to its size and to those of its ancestors.
    std::int32_t owed;
    bool is_shown;
  };

  void read_to(const Recording& recording, Time time);
  void count_to(Index end);
  void owe(Index index, std::int32_t change);
  /// Makes the sizes right from `first` on. What is owed to older links, which are not shown, can wait.
  void settle(Index first);
  [[nodiscard]] Index index_of(VisitId visit) const;
  [[nodiscard]] std::vector<Index> path_ends(const Timeline& timeline, const Moment& moment) const;
  void show(Index index);
  void show_children(Index parent, std::size_t most);
  /// Opens what is shown from `first` on, and what that shows, until `most` are shown.
  void spread(std::size_t first, std::size_t most);
  [[nodiscard]] TreeNode node_at(const Recording& recording, Index index, Time time) const;

  Time round_ = never;
  Time read_ = 0;
  VisitId first_visit_ = 0;
  VisitId taken_ = no_visit;
  Node meeting_ = no_node;
  Index counted_ = 1;
  Paged<Link> links_;
  Paged<Index> of_visit_;
  /// A heap of the links that are owed something, newest on top.
  std::vector<Index> owing_;
  /// The size of each root's tree, which is always right. Roots come first in a round.
  std::vector<std::int32_t> totals_;
  std::vector<Index> shown_;
};

} // namespace wayfront
