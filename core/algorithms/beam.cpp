// Beam search: breadth first, but of each level only the few entries with the lowest h go on.
#include "limits.hpp"
#include "plan/algorithm.hpp"
#include "search/listed_search.hpp"
#include "trace/paged.hpp"

#include <algorithm>

namespace wayfront {
namespace {

/// `list()` is what is left of the present level. An entry's `route` is its parent's place in `taken_`.
class Beam final : public ListedSearch {
public:
  explicit Beam(const Setup& setup)
      : ListedSearch(setup, {.discipline = Discipline::lowest_key, .grouping = Grouping::fewest_moves}) {
    list().push_back(arrive(EventKind::start, start_visit(), 0));
    is_barred_.at(plan().options.start) = true;
    end_if_stuck();
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      expand();
      end_if_stuck();
    }
  }

  [[nodiscard]] std::vector<Node> path() const override {
    std::vector<Node> path;
    for (std::uint32_t at = taken_.size() - 1; at > 0; at = taken_[at].parent)
      path.push_back(taken_[at].node);
    path.push_back(plan().options.start);
    std::ranges::reverse(path);
    return path;
  }

private:
  struct Taken {
    Node node;
    std::uint32_t parent;
  };

  [[nodiscard]] bool is_in_turn(const Waiting& /*entry*/) const override { return true; }
  [[nodiscard]] std::span<const Waiting> held_back() const override { return next_level_; }

  void expand() {
    const Waiting current = take();
    const std::uint32_t route = taken_.size();
    taken_.push_back({.node = current.node, .parent = current.route});
    if (plan().is_goal(current.node)) {
      count_goal_as_taken();
      end(listener(), Status::found, current.node, current.g);
      return;
    }

    const bool is_tree = plan().options.tree;
    if (is_tree && route > 0) move_bars(route - 1, route);
    for_each_offer(current, [&](const Visit& offer) {
      if (is_barred_.get(offer.node)) {
        listener().passed(is_tree ? EventKind::cycle : EventKind::ignore, offer);
        return;
      }
      next_level_.push_back(arrive(EventKind::discover, offer, route));
      if (!is_tree) is_barred_.at(offer.node) = true;
    });
    if (list().empty()) keep_best();
  }

  /// From one path to another, changing only where they differ. A parent is always taken before its child.
  void move_bars(std::uint32_t from, std::uint32_t to) {
    std::uint32_t shared = to;
    while (from != shared) {
      if (from > shared) {
        is_barred_.at(taken_[from].node) = false;
        from = taken_[from].parent;
      } else {
        shared = taken_[shared].parent;
      }
    }
    for (; to != shared; to = taken_[to].parent) is_barred_.at(taken_[to].node) = true;
  }

  void keep_best() {
    put_in_order(next_level_);
    const std::size_t count = next_level_.size();
    const auto excess =
        static_cast<std::size_t>(count - std::min<std::uint64_t>(count, plan().options.beam_width));
    if (umpire() != nullptr && excess > 0) settle_ties_at(excess);
    for (std::size_t at = excess; at-- > 0;) {
      listener().dropped(next_level_[at].visit);
      // A later level may come to it again.
      if (!plan().options.tree) is_barred_.at(next_level_[at].node) = false;
      has_dropped_ = true;
    }
    for (std::size_t at = excess; at < count; ++at) list().push_back(next_level_[at]);
    next_level_.clear();
  }

  void settle_ties_at(std::size_t first_kept) {
    const Cost key = next_level_[first_kept].key;
    std::size_t first = first_kept;
    std::size_t end = first_kept;
    while (first > 0 && next_level_[first - 1].key == key) --first;
    while (end < next_level_.size() && next_level_[end].key == key) ++end;
    if (first < first_kept)
      umpire()->settle(std::span(next_level_).subspan(first, end - first), end - first_kept);
  }

  void end_if_stuck() {
    if (!is_running()) return;
    if (list().empty())
      end(listener(), has_dropped_ ? Status::stuck : Status::no_path);
    else if (is_at_limit() || taken_.size() + next_level_.size() > most_held())
      end(listener(), Status::limit);
  }

  /// Without `tree`, a node is held at most once.
  [[nodiscard]] std::uint32_t most_held() const { return plan().options.tree ? limits::tree_paths : no_node; }

  std::vector<Waiting> next_level_;
  Paged<Taken> taken_;
  /// The nodes that are kept or waiting, or in a tree search those on the path that was last taken.
  Sparse<bool, false> is_barred_;
  bool has_dropped_ = false;
};

template <class Base> std::unique_ptr<Base> start(const Setup& setup) {
  return std::make_unique<Beam>(setup);
}

} // namespace

extern const Implementation beam_implementation{
    .priority = Priority::h,
    .start = start<Search>,
    .start_listed = start<ListedSearch>,
};

} // namespace wayfront
