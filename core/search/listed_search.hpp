// What the searches share whose frontier is a plain list: the depth-first ones, and beam search.
// They ask only the space and the heuristic, and hold nothing for a node until they reach it.
#pragma once

#include "search/search.hpp"
#include "spaces/space.hpp"

namespace wayfront {

class ListedSearch : public Search {
public:
  /// All that wait, in order of arrival. Those that the search could take next, had ties or the order of
  /// neighbours been otherwise, have the lowest key.
  [[nodiscard]] std::vector<Entry> choices() const;
  /// Makes one of those the next to be taken.
  void prefer(VisitId visit);
  /// Of a search that is running: its next step begins a round, and takes the start.
  [[nodiscard]] bool is_between_rounds() const { return list_.empty(); }

protected:
  /// The key is the one to show.
  struct Waiting : Entry {
    Cost g;
    /// Where the search keeps the route to its parent.
    std::uint32_t route;
  };

  ListedSearch(const Setup& setup, const Choosing& choosing);

  [[nodiscard]] const Plan& plan() const { return *plan_; }
  [[nodiscard]] Listener& listener() const { return *listener_; }

  /// Whether an entry of `list` is in the group that comes out first.
  [[nodiscard]] virtual bool is_in_turn(const Waiting& entry) const = 0;
  /// Entries that wait outside `list`, for a later turn.
  [[nodiscard]] virtual std::span<const Waiting> held_back() const { return {}; }

  /// The next to be taken is last.
  [[nodiscard]] std::vector<Waiting>& list() { return list_; }
  [[nodiscard]] const std::vector<Waiting>& list() const { return list_; }

  [[nodiscard]] Visit start_visit() const;
  /// Numbers the visit, and tells the listener of it.
  Waiting arrive(EventKind kind, const Visit& visit, std::uint32_t route);
  Waiting take();

  /// Calls `visit` with the route that each move out of an entry would make.
  void for_each_offer(const Waiting& from, const auto& visit) {
    const Order& order = plan_->order;
    space_->for_each_move(from.node, no_node, [&](const Move& move) {
      const Cost g = from.g + move.cost;
      const Cost key =
          order.counts_moves() ? from.key + order.one_move : order.key(g, plan_->heuristic(move.to), 0);
      visit(Visit{.g = g, .key = key, .node = move.to, .parent = from.visit});
    });
  }

  /// By key, the tie rule and arrival, with the first last.
  static void put_in_order(std::span<Waiting> entries);

private:
  const Plan* plan_;
  std::unique_ptr<Space> space_;
  Listener* listener_;
  bool heeds_keys_;
  std::vector<Waiting> list_;
  VisitId visits_ = 0;
};

} // namespace wayfront
