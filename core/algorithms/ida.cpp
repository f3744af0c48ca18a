// IDA*: depth-first searches, each cut off at a bound on f. The next bound is the lowest f that was cut off.
#include "plan/algorithm.hpp"
#include "spaces/space.hpp"

#include <utility>

namespace wayfront {
namespace {

class Ida final : public Search {
public:
  explicit Ida(const Setup& setup)
      : Search(setup.plan), plan_(&setup.plan), space_(make_space(setup.plan)),
        listener_(&listener_or_silence(setup.listener)), is_on_path_(setup.plan.map.size()),
        next_bound_(f_of(setup.plan.options.start, 0)) {
    listener_->began({.discipline = Discipline::stack});
    begin_round();
    end_if_stuck();
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      if (stack_.empty()) begin_round();
      expand();
      end_if_stuck();
    }
  }

  [[nodiscard]] std::vector<Node> path() const override { return path_; }

private:
  static constexpr Cost nothing_cut_off = std::numeric_limits<Cost>::max();

  struct Waiting {
    Node node;
    std::uint32_t depth;
    Cost g;
    VisitId visit;
  };

  [[nodiscard]] Cost f_of(Node node, Cost g) const { return plan_->order.key(g, plan_->heuristic(node), 0); }

  void begin_round() {
    const Node start = plan_->options.start;
    bound_ = std::exchange(next_bound_, nothing_cut_off);
    listener_->began_round(start, bound_);
    push(EventKind::start, {.g = 0, .key = f_of(start, 0), .node = start}, 0);
  }

  void push(EventKind kind, const Visit& visit, std::uint32_t depth) {
    stack_.push_back({.node = visit.node, .depth = depth, .g = visit.g, .visit = visits_++});
    listener_->queued(kind, visit);
  }

  void expand() {
    const Waiting current = stack_.back();
    stack_.pop_back();
    for (; path_.size() > current.depth; path_.pop_back()) is_on_path_[path_.back()] = false;
    path_.push_back(current.node);
    is_on_path_[current.node] = true;
    count_taken();
    listener_->taken(current.visit);
    if (plan_->is_goal(current.node)) {
      count_goal_as_taken();
      end(*listener_, Status::found, current.node, current.g);
      return;
    }

    const auto older = static_cast<std::ptrdiff_t>(stack_.size());
    space_->for_each_move(current.node, no_node, [&](const Move& move) {
      const Cost g = current.g + move.cost;
      const Visit offer{.g = g, .key = f_of(move.to, g), .node = move.to, .parent = current.visit};
      if (is_on_path_[move.to]) {
        listener_->passed(EventKind::cycle, offer);
      } else if (offer.key > bound_) {
        next_bound_ = std::min(next_bound_, offer.key);
        listener_->passed(EventKind::prune, offer);
      } else {
        push(EventKind::discover, offer, current.depth + 1);
      }
    });
    // The first neighbour goes on top.
    std::reverse(stack_.begin() + older, stack_.end());
  }

  void end_if_stuck() {
    if (!is_running()) return;
    if (stack_.empty() && next_bound_ == nothing_cut_off)
      end(*listener_, Status::no_path);
    else if (is_at_limit())
      end(*listener_, Status::limit);
  }

  const Plan* plan_;
  std::unique_ptr<Space> space_;
  Listener* listener_;
  std::vector<Waiting> stack_;
  std::vector<Node> path_;
  std::vector<bool> is_on_path_;
  VisitId visits_ = 0;
  Cost bound_ = 0;
  Cost next_bound_;
};

} // namespace

extern const Implementation ida_implementation{
    .start = [](const Setup& setup) -> std::unique_ptr<Search> { return std::make_unique<Ida>(setup); },
};

} // namespace wayfront
