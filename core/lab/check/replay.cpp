#include "lab/check/replay.hpp"

#include "lab/steered_queue.hpp"
#include "search/listed_search.hpp"

namespace wayfront {
namespace {

/// Unlike practice's list, it is quick for a script of any length.
class LedQueue final : public SteeredQueue {
public:
  explicit LedQueue(std::vector<Node> script) : script_(std::move(script)) {}

  void push(const Entry& entry) override {
    by_visit_.push_back(entry);
    heap_.push_back(entry);
    std::ranges::push_heap(heap_, Later{});
  }

  Entry pop(const NodeTable& nodes) override {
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

class Replay final : public Search, ListedSearch::Umpire {
public:
  Replay(const Setup& setup, std::vector<Node> script)
      : Search(setup.plan), width_(static_cast<std::size_t>(setup.plan.options.beam_width)), queue_(script) {
    if (is_listed(setup.plan)) {
      auto listed = start_listed(setup);
      listed->consult(*this);
      listed_ = listed.get();
      inner_ = std::move(listed);
      visits_ = std::move(script);
    } else {
      inner_ = std::make_unique<SteeredLoop>(setup.plan, make_space(setup.plan), setup.workspace.forward,
                                             queue_, listener_or_silence(setup.listener));
    }
    advance(0);
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && inner_->status() == Status::running; --budget) {
      if (!rest().empty()) listed_->prefer(rest().front());
      count_taken();
      inner_->advance(1);
    }
    while (goals_taken() < inner_->goals_taken()) count_goal_as_taken();
    Silence told_by_the_inner_search;
    if (inner_->status() != Status::running) end(told_by_the_inner_search, inner_->status());
  }
  [[nodiscard]] std::vector<Node> path() const override { return inner_->path(); }
  [[nodiscard]] std::vector<Branch> branches() const override { return inner_->branches(); }

private:
  [[nodiscard]] std::span<const VisitId> rest() const {
    return std::span(visits_).subspan(
        static_cast<std::size_t>(std::min<std::uint64_t>(taken(), visits_.size())));
  }

  void settle(std::span<ListedSearch::Waiting> tied, std::size_t /*kept*/) override {
    for (const VisitId visit : rest().first(std::min(width_, rest().size()))) {
      const auto entry = std::ranges::find(tied, visit, &Entry::visit);
      if (entry == tied.end()) continue;
      std::swap(*entry, tied.back());
      tied = tied.first(tied.size() - 1);
    }
  }

  std::size_t width_;
  LedQueue queue_;
  std::vector<VisitId> visits_;
  std::unique_ptr<Search> inner_;
  ListedSearch* listed_ = nullptr;
};

} // namespace

std::unique_ptr<Search> start_replay(const Setup& setup, std::vector<Node> nodes) {
  return std::make_unique<Replay>(setup, std::move(nodes));
}

} // namespace wayfront
