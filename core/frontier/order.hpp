// The total order on the frontier: key, then the tie rule, then arrival.
#pragma once

#include "plan/options.hpp"

namespace wayfront {

/// Counts arrivals in the frontier from 0. A node that gets a cheaper route arrives anew.
using VisitId = std::uint32_t;
inline constexpr VisitId no_visit = std::numeric_limits<VisitId>::max();

struct Entry {
  Cost key;
  Cost tie;
  VisitId visit;
  Node node;

  /// True if `a` is taken first.
  friend bool operator<(const Entry& a, const Entry& b) {
    if (a.key != b.key) return a.key < b.key;
    if (a.tie != b.tie) return a.tie < b.tie;
    return a.visit < b.visit;
  }
};

/// Sorts the first entry last, and puts it on top of a standard heap.
struct Later {
  bool operator()(const Entry& a, const Entry& b) const { return b < a; }
};

/// What the key is. This is the difference between the textbook's searches.
enum class Priority : std::uint8_t {
  fewest_moves, ///< BFS: a queue
  most_moves,   ///< DFS: a stack. The key is minus the number of moves.
  g,            ///< Dijkstra
  h,            ///< greedy best-first
  g_plus_h,     ///< A*
};

/// Which entry a frontier gives out next. The tie rule settles the rest.
enum class Discipline : std::uint8_t {
  lowest_key,
  highest_key,
  queue, ///< the oldest
  stack, ///< a child of the latest expansion that still has one waiting
};

struct Order {
  Priority priority = Priority::g_plus_h;
  Factor weight;
  Ties ties = Ties::deepest;
  /// What one move adds to the key of BFS and DFS.
  Cost one_move = 1;
  /// Each node's place under the tie rule `name`. If it is empty, that is the node's index.
  std::span<const std::uint32_t> ranks;

  [[nodiscard]] Cost weighted(Cost h) const {
    if (weight.is_one()) [[likely]]
      return h;
    return weight.times_down(h);
  }

  [[nodiscard]] Cost key(Cost g, Cost h, Cost parent_key) const {
    if (priority == Priority::g_plus_h) [[likely]]
      return g + weighted(h);
    if (priority == Priority::g) return g;
    if (priority == Priority::h) return h;
    return priority == Priority::fewest_moves ? parent_key + one_move : parent_key - one_move;
  }

  /// What a reader is shown for a key: for DFS, the number of moves.
  [[nodiscard]] Cost shown(Cost key) const { return priority == Priority::most_moves ? -key : key; }

  [[nodiscard]] Discipline discipline() const {
    if (priority == Priority::fewest_moves) return Discipline::queue;
    return priority == Priority::most_moves ? Discipline::stack : Discipline::lowest_key;
  }

  [[nodiscard]] Cost start_key(Cost h) const { return counts_moves() ? 0 : key(0, h, 0); }

  [[nodiscard]] Cost tie(Cost g, VisitId visit, Node node) const {
    if (ties == Ties::deepest) [[likely]]
      return -g;
    if (ties == Ties::oldest) return 0;
    if (ties == Ties::newest) return -Cost{visit};
    return ranks.empty() ? node : ranks[node];
  }

  [[nodiscard]] bool counts_moves() const {
    return priority == Priority::fewest_moves || priority == Priority::most_moves;
  }
};

} // namespace wayfront
