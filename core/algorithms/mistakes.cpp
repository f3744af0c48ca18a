#include "algorithms/mistakes.hpp"

#include "errors/lab.hpp"
#include "limits.hpp"
#include "plan/algorithm.hpp"
#include "spaces/space.hpp"

#include <utility>

namespace wayfront {
namespace {

constexpr std::uint64_t default_limit = 10'000;

/// What both programs need in order to be watched. A step is one turn of their loop.
class Faulty : public Search {
public:
  void advance(std::uint64_t budget) final {
    for (; budget > 0 && is_running(); --budget) {
      count_taken();
      turn();
      end_if_stuck();
    }
  }

  [[nodiscard]] std::vector<Node> path() const final {
    std::vector<Node> route;
    for (VisitId id = taken_.back(); id != no_visit; id = visits_[id].parent)
      route.push_back(visits_[id].node);
    std::ranges::reverse(route);
    return route;
  }

  [[nodiscard]] std::vector<Branch> branches() const final {
    std::vector<Branch> branches;
    for (const VisitId id : taken_) {
      const VisitId parent = visits_[id].parent;
      branches.push_back(
          {.node = visits_[id].node, .parent = parent == no_visit ? no_node : visits_[parent].node});
    }
    return branches;
  }

protected:
  explicit Faulty(const Setup& setup)
      : Search(setup.plan), plan_(&setup.plan), listener_(&listener_or_silence(setup.listener)),
        space_(make_space(setup.plan)) {}

  virtual void turn() = 0;
  virtual void offer(VisitId from, Node node, Cost g) = 0;
  virtual bool is_queue_empty() = 0;

  [[nodiscard]] const Plan& plan() const { return *plan_; }
  [[nodiscard]] Listener& listener() const { return *listener_; }
  [[nodiscard]] const Visit& visit(VisitId id) const { return visits_[id]; }
  [[nodiscard]] VisitId visit_count() const { return static_cast<VisitId>(visits_.size()); }

  void arrive(EventKind kind, const Visit& arrival) {
    visits_.push_back(arrival);
    listener_->queued(kind, arrival);
  }

  void expand(VisitId id) {
    const Visit current = visits_[id];
    taken_.push_back(id);
    listener_->taken(id);
    if (plan_->is_goal(current.node)) {
      count_goal_as_taken();
      end(*listener_, Status::found, current.node, current.g);
      return;
    }
    space_->for_each_move(current.node, no_node,
                          [&](const Move& move) { offer(id, move.to, current.g + move.cost); });
  }

  void end_if_stuck() {
    if (!is_running()) return;
    if (is_queue_empty())
      end(*listener_, plan_->options.goals.empty() ? Status::complete : Status::no_path);
    else if (is_at_limit() || visits_.size() > limits::tree_paths)
      end(*listener_, Status::limit);
  }

private:
  const Plan* plan_;
  Listener* listener_;
  std::unique_ptr<Space> space_;
  std::vector<Visit> visits_;
  std::vector<VisitId> taken_;
};

/// Dijkstra as most tutorials have it: an improved node is pushed again, and its stale entry is skipped.
/// On negative costs it is the textbook's, which closes an expanded node for good.
class FaultyDijkstra final : public Faulty {
public:
  FaultyDijkstra(const Setup& setup, Mistake mistake)
      : Faulty(setup), mistake_(mistake),
        dist_(plan().map.size(), mistake_ == Mistake::zero_distances ? 0 : infinity), waits_(dist_.size()) {
    listener().began(
        {.discipline = mistake_ == Mistake::max_heap ? Discipline::highest_key : Discipline::lowest_key});
    dist_[0] = infinity; // All that `int dist[V] = {INF}` sets.
    push(EventKind::start, no_visit, plan().options.start, 0);
    end_if_stuck();
  }

private:
  static constexpr Cost infinity = std::numeric_limits<Cost>::max();

  [[nodiscard]] bool is_top_stale() const {
    return visit(queue_.front().visit).g > dist_[queue_.front().node];
  }

  void turn() override {
    const Entry top = queue_.front();
    if (is_top_stale()) {
      listener().skipped(top.visit); // `continue`, with no pop before it
      return;
    }
    pop();
    waits_[top.node] = 0;
    expand(top.visit);
    while (mistake_ != Mistake::stale_loop && !queue_.empty() && is_top_stale()) pop();
  }

  void offer(VisitId from, Node node, Cost g) override {
    if (g >= dist_[node])
      listener().passed(EventKind::keep, {.g = g, .key = g, .node = node, .parent = from});
    else if (mistake_ == Mistake::negative_costs && dist_[node] != infinity && waits_[node] == 0)
      listener().passed(EventKind::ignore, {.g = g, .key = g, .node = node, .parent = from});
    else if (dist_[node] == infinity)
      push(EventKind::discover, from, node, g);
    else
      push(waits_[node] != 0 ? EventKind::improve : EventKind::reopen, from, node, g);
  }

  bool is_queue_empty() override { return queue_.empty(); }

  void push(EventKind kind, VisitId from, Node node, Cost g) {
    const Cost key = mistake_ == Mistake::max_heap ? -g : g;
    dist_[node] = g;
    waits_[node] = 1;
    queue_.push_back(
        {.key = key, .tie = plan().order.tie(g, visit_count(), node), .visit = visit_count(), .node = node});
    std::ranges::push_heap(queue_, Later{});
    arrive(kind, {.g = g, .key = g, .node = node, .parent = from});
  }

  void pop() {
    std::ranges::pop_heap(queue_, Later{});
    queue_.pop_back();
  }

  Mistake mistake_;
  std::vector<Cost> dist_;
  std::vector<std::uint8_t> waits_;
  std::vector<Entry> queue_;
};

/// The visits are its queue, since they are taken in their order of arrival.
class FaultyBfs final : public Faulty {
public:
  explicit FaultyBfs(const Setup& setup) : Faulty(setup), cells_(plan().map.size()) {
    listener().began({.discipline = Discipline::queue});
    arrive(EventKind::start, {.node = plan().options.start});
    end_if_stuck();
  }

private:
  struct Cell {
    bool visited = false;
  };

  void turn() override { expand(front_++); }

  void offer(VisitId from, Node node, Cost g) override {
    Cell next = cells_[node]; // The mistake: a copy.
    if (std::exchange(next.visited, true)) return;
    arrive(EventKind::discover,
           {.g = g, .key = visit(from).key + plan().order.one_move, .node = node, .parent = from});
  }

  bool is_queue_empty() override { return front_ == visit_count(); }

  std::vector<Cell> cells_;
  VisitId front_ = 0;
};

template <Mistake mistake> std::unique_ptr<Search> start_faulty(const Setup& setup) {
  if constexpr (mistake == Mistake::visited_copy)
    return std::make_unique<FaultyBfs>(setup);
  else
    return std::make_unique<FaultyDijkstra>(setup, mistake);
}

auto* starter_of(Mistake mistake) {
  using enum Mistake;
  switch (mistake) {
  case max_heap:
    return start_faulty<max_heap>;
  case stale_loop:
    return start_faulty<stale_loop>;
  case zero_distances:
    return start_faulty<zero_distances>;
  case visited_copy:
    return start_faulty<visited_copy>;
  case negative_costs:
    return start_faulty<negative_costs>;
  }
  std::unreachable();
}

} // namespace

Result<Plan> with_mistake(Plan plan) {
  Options& options = plan.options;
  const Mistake mistake = *options.mistake;
  const std::string_view name = mistake_names[std::to_underlying(mistake)];
  const std::string_view algorithm = mistake == Mistake::visited_copy ? "bfs" : "dijkstra";
  if (options.algorithm != algorithm || options.bidirectional || options.tree)
    return fail(errors::mistake_in_another_search, name, find_algorithm(algorithm)->title, algorithm);
  options.goal_test = GoalTest::expand;
  options.limit = options.limit.value_or(default_limit);
  options.show_stale |= mistake == Mistake::stale_loop;
  plan.start = starter_of(mistake);
  return plan;
}

} // namespace wayfront
