// One depth-first tree search, which prunes a neighbour whose key is over a bound. Its algorithms differ in
// the key (f, h or the number of moves), and in where the bound comes from.
#include "algorithms/depth_first.hpp"

#include "plan/algorithm.hpp"
#include "trace/paged.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wayfront {
namespace {

enum class Bound : std::uint8_t {
  none,        ///< hill climbing that backs up
  depth_limit, ///< depth-limited search
  rising,      ///< IDS and IDA*: each round's is the lowest key that the last one pruned
  best_cost,   ///< branch and bound: just below the best cost so far
  own_key,     ///< hill climbing: just below the key of the node that is taken
};

constexpr Cost unbounded = std::numeric_limits<Cost>::max();

Choosing choosing_for(const Plan& plan) {
  if (plan.order.priority != Priority::h) return {.discipline = Discipline::stack};
  return {.discipline = Discipline::lowest_key, .grouping = Grouping::latest_parent};
}

/// An entry's `route` is its depth: the route to its parent is that much of `path_`.
class DepthFirst final : public ListedSearch {
public:
  DepthFirst(const Setup& setup, Bound source)
      : ListedSearch(setup, choosing_for(setup.plan)), source_(source),
        keeps_only_path_(setup.listener == nullptr && source != Bound::best_cost &&
                         !setup.plan.options.goals.empty()) {
    if (const auto limit = plan().options.depth_limit) {
      const Cost one_move = plan().order.one_move;
      if (std::cmp_less(*limit, unbounded / one_move)) bound_ = static_cast<Cost>(*limit) * one_move;
    }
    if (source_ == Bound::rising) lowest_pruned_ = start_visit().key;
    begin();
    end_if_stuck();
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      if (list().empty()) begin();
      expand();
      end_if_stuck();
    }
  }

  [[nodiscard]] std::vector<Node> path() const override { return best_path_; }
  [[nodiscard]] std::vector<Branch> branches() const override { return branches_; }

private:
  [[nodiscard]] bool is_in_turn(const Waiting& entry) const override {
    return entry.route == list().back().route;
  }

  void begin() {
    if (source_ == Bound::rising) {
      bound_ = std::exchange(lowest_pruned_, unbounded);
      listener().began_round(plan().options.start, bound_);
    }
    push(EventKind::start, start_visit(), 0);
  }

  void push(EventKind kind, const Visit& visit, std::uint32_t depth) {
    list().push_back(arrive(kind, visit, depth));
    if (plan().options.goal_test == GoalTest::generate && plan().is_goal(visit.node)) {
      best_path_ = path_;
      best_path_.push_back(visit.node);
      end(listener(), Status::found, visit.node, visit.g);
    }
  }

  void expand() {
    const Waiting current = take();
    walk_to(current);
    if (plan().is_goal(current.node)) {
      reach_goal(current);
      return;
    }
    if (source_ == Bound::own_key) {
      for (; !list().empty(); list().pop_back()) listener().dropped(list().back().visit);
      bound_ = current.key - 1;
    }

    if (keeps_only_path_) space().back_up_to(current.route);
    const std::size_t older = list().size();
    const auto consider = [&](const Visit& offer) {
      if (!is_running()) return;
      // A climb never comes back, because its key falls with every move.
      if (source_ != Bound::own_key && is_on_path_.get(offer.node)) {
        listener().passed(EventKind::cycle, offer);
      } else if (offer.key > bound_) {
        lowest_pruned_ = std::min(lowest_pruned_, offer.key);
        listener().passed(EventKind::prune, offer);
      } else {
        push(EventKind::discover, offer, current.route + 1);
      }
    };
    // The way back is always a cycle, which matters only to a listener.
    for_each_offer(current, consider,
                   keeps_only_path_ && current.route > 0 ? path_[current.route - 1] : no_node);
    const std::span<Waiting> children = std::span(list()).subspan(older);
    if (plan().order.priority == Priority::h)
      put_in_order(children);
    else
      std::ranges::reverse(children);
    if (source_ == Bound::best_cost) note_highest_keys(older);
  }

  void walk_to(const Waiting& entry) {
    for (; path_.size() > entry.route; path_.pop_back()) is_on_path_.at(path_.back()) = false;
    shared_with_best_ = std::min(shared_with_best_, path_.size());
    if (plan().options.goals.empty() && !std::exchange(is_listed_.at(entry.node), true))
      branches_.push_back({.node = entry.node, .parent = path_.empty() ? no_node : path_.back()});
    path_.push_back(entry.node);
    is_on_path_.at(entry.node) = true;
  }

  void reach_goal(const Waiting& goal) {
    count_goal_as_taken();
    best_path_.resize(shared_with_best_);
    for (; shared_with_best_ < path_.size(); ++shared_with_best_)
      best_path_.push_back(path_[shared_with_best_]);
    if (source_ != Bound::best_cost) {
      end(listener(), Status::found, goal.node, goal.g);
      return;
    }
    bound_ = goal.g - 1;
    listener().bettered(goal.node, goal.g);
    drop_over_bound();
  }

  void note_highest_keys(std::size_t first_changed) {
    highest_keys_.resize(first_changed);
    for (std::size_t at = first_changed; at < list().size(); ++at)
      highest_keys_.push_back(std::max(list()[at].key, at > 0 ? highest_keys_.back() : 0));
    // Siblings share a value, because practice may take them in any order.
    for (std::size_t at = list().size(); at-- > first_changed + 1;)
      if (list()[at - 1].route == list()[at].route) highest_keys_[at - 1] = highest_keys_[at];
  }

  void drop_over_bound() {
    std::vector<Waiting>& stack = list();
    highest_keys_.resize(stack.size());
    const auto first =
        static_cast<std::size_t>(std::ranges::upper_bound(highest_keys_, bound_) - highest_keys_.begin());
    for (std::size_t at = stack.size(); at-- > first;)
      if (stack[at].key > bound_) listener().dropped(stack[at].visit);
    std::size_t kept = first;
    for (std::size_t at = first; at < stack.size(); ++at)
      if (stack[at].key <= bound_) stack[kept++] = stack[at];
    stack.resize(kept);
    note_highest_keys(first);
  }

  void end_if_stuck() {
    if (!is_running()) return;
    const bool has_pruned = lowest_pruned_ != unbounded;
    if (!list().empty() || (source_ == Bound::rising && has_pruned)) {
      if (is_at_limit()) end(listener(), Status::limit);
    } else if (took_goal()) {
      end(listener(), Status::found, best_path_.back(), bound_ + 1);
    } else if (source_ == Bound::own_key) {
      end(listener(), Status::stuck);
    } else if (has_pruned) {
      end(listener(), Status::cutoff);
    } else {
      end(listener(), plan().options.goals.empty() ? Status::complete : Status::no_path);
    }
  }

  Bound source_;
  /// With the entries that wait beside it.
  bool keeps_only_path_;
  Cost bound_ = unbounded;
  Cost lowest_pruned_ = unbounded;
  std::vector<Node> path_;
  Sparse<bool, false> is_on_path_;
  std::vector<Node> best_path_;
  /// How many nodes the two paths begin with in common, so that a better one costs only what is new in it.
  std::size_t shared_with_best_ = 0;
  /// For each place in the stack, no key up to there is higher. A new bound then need not look at all of it.
  std::vector<Cost> highest_keys_;
  /// With no goal: the first route to each node.
  std::vector<Branch> branches_;
  Sparse<bool, false> is_listed_;
};

template <class Base, Bound Source> std::unique_ptr<Base> start(const Setup& setup) {
  return std::make_unique<DepthFirst>(setup, setup.plan.options.backtrack ? Bound::none : Source);
}

template <Bound Source> constexpr Implementation ordered_by(Priority priority) {
  return {.priority = priority, .start = start<Search, Source>, .start_listed = start<ListedSearch, Source>};
}

} // namespace

std::unique_ptr<ListedSearch> start_depth_limited(const Setup& setup) {
  return start<ListedSearch, Bound::depth_limit>(setup);
}

extern const Implementation ida_implementation = ordered_by<Bound::rising>(Priority::g_plus_h);
extern const Implementation ids_implementation = ordered_by<Bound::rising>(Priority::most_moves);
extern const Implementation dfbnb_implementation = ordered_by<Bound::best_cost>(Priority::g_plus_h);
extern const Implementation hill_implementation = ordered_by<Bound::own_key>(Priority::h);

} // namespace wayfront
