#include "algorithms/bidirectional.hpp"

#include "search/best_first.hpp"

namespace wayfront {
namespace {

/// The halves take turns, and the start's goes first.
bool is_backward_turn(std::uint64_t taken) { return taken % 2 == 1; }

template <FrontierQueue Frontier> class Bidirectional final : public Search {
public:
  Bidirectional(const Setup& setup, Frontier Workspace::Side::* frontier)
      : Search(setup.plan), plan_(&setup.plan), listener_(&listener_or_silence(setup.listener)),
        is_heard_(setup.listener != nullptr),
        halves_{Half(*this, setup.workspace.forward, false), Half(*this, setup.workspace.backward, true)} {
    listener_->began({.discipline = plan_->order.discipline(), .is_backward_turn = is_backward_turn});
    for (Half& half : halves_) half.begin(frontier);
    end_if_done();
  }

  void advance(std::uint64_t budget) override {
    for (; budget > 0 && is_running(); --budget) {
      halves_[is_backward_turn(taken()) ? 1 : 0].loop->advance(1);
      count_taken();
      end_if_done();
    }
  }

  [[nodiscard]] std::vector<Node> path() const override {
    std::vector<Node> path = halves_[0].loop->route_to(meeting_);
    const std::vector<Node> from_goal = halves_[1].loop->route_to(meeting_);
    path.insert(path.end(), from_goal.rbegin() + 1, from_goal.rend());
    return path;
  }

private:
  /// Listens to one half's loop, to notice meetings and to pass its events on as part of the whole.
  struct Half final : Listener {
    Half(Bidirectional& whole, Workspace::Side& memory, bool backward)
        : whole(&whole), memory(&memory), backward(backward) {}

    void begin(Frontier Workspace::Side::* frontier) {
      loop =
          std::make_unique<Loop>(*whole->plan_, make_space(*whole->plan_, backward), *memory,
                                 memory->*frontier, *this, Course{.backward = backward, .tests_goal = false});
    }

    void queued(EventKind kind, const Visit& visit) override {
      if (whole->plan_->order.counts_moves()) keys.push_back(visit.key);
      if (whole->is_heard_) {
        ids.push_back(whole->visits_++);
        whole->listener_->queued(kind, in_whole(visit));
      }
      const Half& other = whole->halves_[backward ? 0 : 1];
      if (other.loop && other.memory->nodes.knows(visit.node)) whole->meet(visit.node);
    }

    void taken(VisitId visit) override {
      if (whole->is_heard_) whole->listener_->taken(ids[visit]);
    }

    [[nodiscard]] bool hears_passes() const override { return whole->listener_->hears_passes(); }
    void passed(EventKind kind, const Visit& offer) override {
      whole->listener_->passed(kind, in_whole(offer));
    }

    [[nodiscard]] Visit in_whole(Visit visit) const {
      visit.backward = backward;
      if (visit.parent != no_visit) visit.parent = ids[visit.parent];
      return visit;
    }

    /// What this half minimises: moves for BFS, cost for the others.
    [[nodiscard]] Cost length_to(Node node) const {
      return keys.empty() ? memory->nodes.g(node) : keys[memory->nodes.visit(node)];
    }

    using Loop = BestFirst<Space, Frontier, Listener>;
    Bidirectional* whole;
    Workspace::Side* memory;
    bool backward;
    std::unique_ptr<Loop> loop;
    /// By the half's own visit ids.
    std::vector<VisitId> ids;
    std::vector<Cost> keys;
  };

  void meet(Node node) {
    const Cost length = halves_[0].length_to(node) + halves_[1].length_to(node);
    if (meeting_ != no_node && length >= best_) return;
    meeting_ = node;
    best_ = length;
    listener_->met(node, cost_through(node));
  }

  [[nodiscard]] Cost cost_through(Node node) const {
    return halves_[0].memory->nodes.g(node) + halves_[1].memory->nodes.g(node);
  }

  /// The first meeting need not be the best. This is the least that a route not yet seen could be.
  Cost least_unseen() {
    const Cost forward = halves_[0].loop->lowest_key();
    const Cost backward = halves_[1].loop->lowest_key();
    // An f estimates a whole route, while a g covers only its own half.
    return plan_->order.priority == Priority::g_plus_h ? std::max(forward, backward) : forward + backward;
  }

  [[nodiscard]] bool has_half_that_is(Status status) const {
    return halves_[0].loop->status() == status || halves_[1].loop->status() == status;
  }

  void end_if_done() {
    const bool is_exhausted = has_half_that_is(Status::no_path);
    if (meeting_ != no_node && (is_exhausted || least_unseen() >= best_))
      end(*listener_, Status::found, meeting_, cost_through(meeting_));
    else if (is_exhausted)
      end(*listener_, Status::no_path);
    else if (is_at_limit() || has_half_that_is(Status::limit))
      end(*listener_, Status::limit);
  }

  const Plan* plan_;
  Listener* listener_;
  bool is_heard_;
  VisitId visits_ = 0;
  Node meeting_ = no_node;
  Cost best_ = 0;
  std::array<Half, 2> halves_;
};

} // namespace

std::unique_ptr<Search> start_bidirectional(const Setup& setup) {
  if (setup.plan.order.priority == Priority::fewest_moves)
    return std::make_unique<Bidirectional<FifoQueue>>(setup, &Workspace::Side::by_arrival);
  return std::make_unique<Bidirectional<BucketQueue>>(setup, &Workspace::Side::by_key);
}

} // namespace wayfront
