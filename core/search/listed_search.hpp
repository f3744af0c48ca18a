// What the searches share whose frontier is a plain list: the depth-first ones, and beam search.
// They ask only the space and the heuristic, and hold nothing for a node until they reach it.
#pragma once

#include "search/search.hpp"
#include "spaces/space.hpp"

namespace wayfront {

class ListedSearch : public Search {
public:
  /// The key is the one to show.
  struct Waiting : Entry {
    Cost g;
    /// Where the search keeps the route to its parent.
    std::uint32_t route;
  };

  /// Settles, in place of the tie rule, which of some entries with equal keys a beam keeps.
  class Umpire {
  public:
    /// Moves the `kept` to the end.
    virtual void settle(std::span<Waiting> tied, std::size_t kept) = 0;

  protected:
    ~Umpire() = default;
  };

  /// It must outlive the search.
  void consult(Umpire& umpire) { umpire_ = &umpire; }

  /// The group that comes out first: the children of one expansion, or what is left of a level.
  [[nodiscard]] std::span<const Waiting> in_turn() const;
  /// All that wait, in order of arrival. Those that the search could take next, had ties or the order of
  /// neighbours been otherwise, have the lowest key.
  [[nodiscard]] std::vector<Entry> choices() const;
  /// Makes one of those the next to be taken.
  void prefer(VisitId visit);
  /// Of a search that is running: its next step begins a round, and takes the start.
  [[nodiscard]] bool is_between_rounds() const { return list_.empty(); }

protected:
  ListedSearch(const Setup& setup, const Choosing& choosing);

  [[nodiscard]] const Plan& plan() const { return *plan_; }
  [[nodiscard]] Listener& listener() const { return *listener_; }
  /// Null if the tie rule decides.
  [[nodiscard]] Umpire* umpire() const { return umpire_; }
  [[nodiscard]] Space& space() const { return *space_; }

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
  /// `passed_over` may be its parent, and the move back there is then left out.
  void for_each_offer(const Waiting& from, const auto& visit, Node passed_over = no_node) {
    const Order& order = plan_->order;
    space_->for_each_move(from.node, passed_over, [&](const Move& move) {
      if (move.to == passed_over) return;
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
  Umpire* umpire_ = nullptr;
  bool heeds_keys_;
  std::vector<Waiting> list_;
  VisitId visits_ = 0;
};

/// Whether the plan's search is a `ListedSearch`, which `start_listed` then makes.
bool is_listed(const Plan& plan);
std::unique_ptr<ListedSearch> start_listed(const Setup& setup);

} // namespace wayfront
