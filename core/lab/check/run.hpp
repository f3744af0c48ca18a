// One run of a program, which can be told what to take at each step.
//
// A queue and a stack have keys too: the step that pushed the entry, or minus that. Entries of one step then
// tie, so that any order of neighbours is just another choice among ties.
#pragma once

#include "lab/check/view.hpp"
#include "random.hpp"
#include "trace/paged.hpp"

#include <set>

namespace wayfront {

/// The spots that an order lists more than once.
using Repeats = Sparse<bool, false>;

/// Whether a cheaper route has come to a waiting node, and to an expanded one.
struct CheaperRoutes {
  bool to_waiting = false;
  bool to_expanded = false;
};

/// A path that a run should come to if it can.
class Guide {
public:
  explicit Guide(std::span<const Spot> path);

  [[nodiscard]] std::span<const Spot> path() const { return path_; }
  /// Its last place on the path, or `no_node`.
  [[nodiscard]] std::uint32_t index_of(Spot spot) const { return indices_.get(spot); }
  [[nodiscard]] bool leads(Spot from, Spot to) const {
    const std::uint32_t index = index_of(to);
    return index != no_node && index > 0 && path_[index - 1] == from;
  }

private:
  std::span<const Spot> path_;
  Sparse<std::uint32_t, no_node> indices_;
};

/// Goes through every sequence of choices, like an odometer.
class Choices {
public:
  std::uint32_t pick(std::uint32_t count);
  /// Moves on to the next sequence. False once there is none.
  bool turn();

private:
  struct Wheel {
    std::uint32_t value;
    std::uint32_t count;
  };
  std::vector<Wheel> wheels_;
  std::size_t next_ = 0;
};

/// How a run settles what its program leaves open.
struct Steering {
  enum class First : std::uint8_t { any, deepest, shallowest, on_path, off_path };
  enum class Then : std::uint8_t { oldest, newest, by_row, by_column, at_random };

  First first = First::any;
  Then then = Then::oldest;
  std::uint32_t seed = 0;
  /// Of two routes that are equally good, the guide's is kept.
  const Guide* guide = nullptr;
  Choices* choices = nullptr;
  /// If given, optional spare entries are kept only for these spots, since no other can be logged twice.
  const Repeats* repeats = nullptr;
};

class Run {
public:
  enum class State : std::uint8_t { running, found, stuck };

  struct Arrival {
    Cost g = 0;
    Cost key = 0;
    Spot spot = no_node;
    VisitId parent = no_visit;
    /// The step that queued it, and the one that took it or 0.
    std::uint32_t queued_at = 0;
    std::uint32_t taken_at = 0;
    bool waits = false;
    /// A second route tied with it, which floating point may have taken for a cheaper one.
    bool has_twin = false;
  };

  /// The program must outlive it.
  explicit Run(const Program& program, const Steering& steering = {});

  /// Takes the spot, if some choice among ties allows that. Otherwise the run can only be asked why not.
  bool take(Spot spot);
  /// Whether a spare entry for the spot may come out next, and takes it if so.
  [[nodiscard]] bool has_spare(Spot spot) { return find_spare(spot) != spares_.end(); }
  bool take_spare(Spot spot);
  [[nodiscard]] CheaperRoutes cheaper_routes() const { return cheaper_routes_; }
  /// Takes what the steering prefers, and gives it. `no_node` once the run is over.
  Spot step();
  /// Takes the step that ends the run and that a log may leave out, if that step can be next.
  void conclude();

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool is_over();
  [[nodiscard]] std::uint32_t steps() const { return steps_; }
  [[nodiscard]] std::uint32_t waiting_at_most() const { return static_cast<std::uint32_t>(heap_.size()); }
  [[nodiscard]] bool took_spare() const { return took_spare_; }
  [[nodiscard]] bool met_tie() const { return met_tie_; }
  View& view() { return view_; }
  /// How far apart rounding may put two such costs that are equal on paper.
  [[nodiscard]] Cost slack(Cost cost) const {
    return rounding_ == 0 ? 0 : rounding_ + (std::abs(cost) >> 29);
  }

  /// The live entries that may be taken next, the best first.
  std::vector<Spot> allowed();
  /// Null if the spot has not been reached.
  [[nodiscard]] const Arrival* newest(Spot spot) const;
  /// The first goal that was taken or seen, or null.
  [[nodiscard]] const Arrival* goal() const { return goal_ == no_visit ? nullptr : &arrivals_[goal_]; }
  /// To the goal, by a table of each node's latest parent, or else as each entry carries it. Empty if the
  /// parents go round in a circle.
  [[nodiscard]] std::vector<Spot> route(bool by_table) const;
  [[nodiscard]] Spot parent_of(const Arrival& arrival) const {
    return arrival.parent == no_visit ? no_node : arrivals_[arrival.parent].spot;
  }

private:
  struct Ticket {
    Cost key;
    Cost tie;
    std::uint32_t rank;
    VisitId id;

    friend auto operator<=>(const Ticket&, const Ticket&) = default;
  };

  [[nodiscard]] bool must_take_spares() const;
  [[nodiscard]] Cost key_slack(Cost key) const {
    return program_->plan.order.counts_moves() ? 0 : slack(key);
  }
  [[nodiscard]] Cost key_of(const Arrival& route, Cost move) const;
  Ticket ticket_for(VisitId id);
  /// Drops the dead tickets on top. Null if nothing waits.
  const Ticket* first_live();
  /// No entry with a higher key may be taken next.
  Cost highest_allowed();

  std::set<Ticket>::iterator find_spare(Spot spot);
  bool stick_on_twin(const Arrival& arrival);
  void expand(VisitId id, bool is_echo);
  void offer(Arrival route, Cost move, bool is_echo);
  [[nodiscard]] bool may_win_tie(const Arrival& route) const;
  void contest(const Arrival& route, VisitId held_id);
  void queue(Arrival route);
  [[nodiscard]] bool keeps_spares_of(Spot spot) const;
  void spare(VisitId id);
  VisitId store(const Arrival& route);
  void notice_goal(VisitId id);

  const Program* program_;
  Steering steering_;
  View view_;
  Random random_;
  Cost rounding_;

  std::vector<Arrival> arrivals_;
  Sparse<VisitId, no_visit> newest_;
  std::vector<Ticket> heap_;
  /// Their `tie` is the spot.
  std::set<Ticket> spares_;

  State state_ = State::running;
  VisitId goal_ = no_visit;
  Spot stuck_on_ = no_node;
  std::uint32_t steps_ = 0;
  Cost last_key_ = 0;
  bool took_spare_ = false;
  bool met_tie_ = false;
  CheaperRoutes cheaper_routes_;
};

} // namespace wayfront
