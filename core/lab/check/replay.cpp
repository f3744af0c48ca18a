#include "lab/check/replay.hpp"

#include "search/best_first.hpp"

namespace wayfront {
namespace {

/// Unlike practice's list, it is quick for a script of any length.
class LedQueue {
public:
  explicit LedQueue(std::vector<Node> script) : script_(std::move(script)) {}

  static void reset(Cost /*key_range*/) {}

  void push(const Entry& entry) {
    by_visit_.push_back(entry);
    heap_.push_back(entry);
    std::ranges::push_heap(heap_, Later{});
  }

  Entry pop(const NodeTable& nodes) {
    while (next_ < script_.size()) {
      const Node node = script_[next_++];
      if (nodes.knows(node) && nodes.standing(node) == Standing::waiting) return by_visit_[nodes.visit(node)];
    }
    for (; !nodes.is_waiting(heap_.front()); heap_.pop_back()) std::ranges::pop_heap(heap_, Later{});
    return heap_.front();
  }

private:
  std::vector<Node> script_;
  std::size_t next_ = 0;
  std::vector<Entry> by_visit_;
  std::vector<Entry> heap_;
};

class Replay final : public Search {
public:
  Replay(const Setup& setup, std::vector<Node> nodes)
      : Search(setup.plan), queue_(std::move(nodes)),
        loop_(setup.plan, make_space(setup.plan), setup.workspace.forward, queue_,
              listener_or_silence(setup.listener)) {
    mirror(loop_);
  }

  void advance(std::uint64_t budget) override {
    loop_.advance(budget);
    mirror(loop_);
  }
  [[nodiscard]] std::vector<Node> path() const override { return loop_.path(); }
  [[nodiscard]] std::vector<Branch> branches() const override { return loop_.branches(); }

private:
  void mirror(const Search& inner) {
    while (taken() < inner.taken()) count_taken();
    if (inner.took_goal()) count_goal_as_taken();
    Silence told_by_the_loop;
    if (inner.status() != Status::running) end(told_by_the_loop, inner.status());
  }

  LedQueue queue_;
  BestFirst<Space, LedQueue, Listener> loop_;
};

} // namespace

std::unique_ptr<Search> start_replay(const Setup& setup, std::vector<Node> nodes) {
  return std::make_unique<Replay>(setup, std::move(nodes));
}

} // namespace wayfront
