// Everything that a search did, in a form that can be read at any moment with no replay.
//
// Time is a count of events. Each visit holds the time at which it entered the frontier and the time
// at which it left, so the state at any time is a question to ask, and nothing is ever undone.
// It holds what the search said, and knows nothing of which algorithm that was.
#pragma once

#include "plan/plan.hpp"
#include "search/listener.hpp"
#include "trace/paged.hpp"

namespace wayfront {

/// At time t, the events with an index below t have happened.
using Time = std::uint32_t;
inline constexpr Time never = std::numeric_limits<Time>::max();

/// A visit's place in the frontier.
struct Rank {
  Cost group;
  Entry entry;

  /// True if `a` is taken first.
  friend bool operator<(const Rank& a, const Rank& b) {
    return a.group != b.group ? a.group < b.group : a.entry < b.entry;
  }
};

class Recording final : public Listener {
public:
  struct StoredVisit {
    Cost g;
    Cost key;
    Node node : 31;
    bool backward : 1;
    VisitId parent;
    /// The same node's visit before this one.
    VisitId previous;
    Time queued;
  };

  /// How an event is stored.
  enum class Form : std::uint8_t {
    visit, ///< its subject is a visit
    offer, ///< see `offer`
    look,  ///< its detail is the node that looks
    note,  ///< see `value`
  };

  struct StoredEvent {
    /// A node, in all forms but `visit`.
    std::uint32_t subject : 27;
    EventKind kind : 5;
    std::uint32_t detail : 30;
    Form form : 2;
  };

  /// Step 0 holds the events before the first expansion.
  struct Step {
    Time begin;
    /// `no_visit` if the step took none.
    VisitId visit;
    Node node : 31;
    bool backward : 1;
    /// The size of the frontier after the step.
    std::uint32_t waiting;
  };

  explicit Recording(const Plan& plan);

  /// Call before each expansion.
  void begin_step();

  void began(const Choosing& choosing) override { choosing_ = choosing; }
  void began_round(Node start, Cost bound) override;
  void queued(EventKind kind, const Visit& visit) override;
  void taken(VisitId id) override;
  void skipped(VisitId id) override { add(Form::visit, EventKind::skip, id); }
  void dropped(VisitId id) override;
  void bettered(Node goal, Cost cost) override;
  void passed(EventKind kind, const Visit& offer) override;
  void looked(EventKind kind, Node from, Node to) override;
  void began_sweep(EventKind kind, Node node) override;
  void turned_to(Node node, VisitId route) override;
  void met(Node node, Cost cost) override { note(EventKind::meet, node, cost); }
  void ended(EventKind kind, Node goal, Cost cost) override;

  [[nodiscard]] const Choosing& choosing() const { return choosing_; }
  [[nodiscard]] bool is_sweep() const { return choosing_.sweep != Sweep::none; }

  /// The number of expansions.
  [[nodiscard]] std::uint32_t length() const { return steps_.size() - 1; }
  [[nodiscard]] const Step& step(std::uint32_t position) const { return steps_[position]; }
  [[nodiscard]] Time end_of(std::uint32_t position) const {
    return position < length() ? steps_[position + 1].begin : events_.size();
  }
  /// The position whose step holds an event.
  [[nodiscard]] std::uint32_t position_of(Time event) const;

  [[nodiscard]] const StoredEvent& event(Time time) const { return events_[time]; }
  /// The bound or the cost of a note.
  [[nodiscard]] Cost value(const StoredEvent& event) const { return details_[event.detail].g; }
  /// The route that was on offer, in the step that took `current`.
  [[nodiscard]] Visit offer(const StoredEvent& event, VisitId current) const;

  [[nodiscard]] const StoredVisit& visit(VisitId id) const { return visits_[id]; }
  [[nodiscard]] VisitId newest_visit(Node node) const { return newest_.get(node); }
  /// A node's newest visit at a time and in that round, in either direction or in the one given.
  [[nodiscard]] VisitId visit_at(Node node, Time time, std::optional<bool> backward = {}) const;
  /// How many visits had been queued by a time.
  [[nodiscard]] VisitId visits_by(Time time) const;
  /// The event that took, replaced or dropped a visit, or `never`.
  [[nodiscard]] Time ended_at(VisitId id) const { return ended_[id]; }
  [[nodiscard]] bool was_dropped(VisitId id, Time time) const {
    return ended_[id] < time && events_[ended_[id]].kind == EventKind::drop;
  }
  /// The event at which it came out of the queue. Later than `ended_at` for a stale entry that is shown.
  [[nodiscard]] Time left(VisitId id) const { return shows_stale_ ? left_[id] : ended_[id]; }
  [[nodiscard]] bool shows_stale() const { return shows_stale_; }
  /// Its place in the frontier. The key is a rank, lowest first, and not the one to show.
  [[nodiscard]] Entry entry(VisitId id) const;
  /// The same, with its group.
  [[nodiscard]] Rank rank(VisitId id) const;

  // In rising order. In a search with no frontier, a rise is the beginning of a sweep.
  [[nodiscard]] std::span<const std::uint32_t> rises() const { return rises_; }
  [[nodiscard]] std::span<const std::uint32_t> reopenings() const { return reopenings_; }

  /// The event with which the search had last started afresh by a time, if it had.
  [[nodiscard]] std::optional<Time> round_at(Time time) const;
  /// The round's bound, or the best cost so far, if the search has either.
  [[nodiscard]] std::optional<Cost> bound_at(Time time) const;
  /// The nodes that have been pruned or dropped by a time, in that round, once each.
  [[nodiscard]] std::vector<Node> cast_off_by(Time time) const;
  /// The largest frontier after any step from `first` up to, but not including, `last`.
  [[nodiscard]] std::uint32_t peak_waiting(std::uint32_t first, std::uint32_t last) const;

  [[nodiscard]] std::size_t bytes() const;

private:
  /// An offer, less the numbers of the visit being expanded, which as its parent is `no_visit`.
  struct Detail {
    Cost g = 0;
    Cost key = 0;
    VisitId parent = no_visit;

    bool operator==(const Detail&) const = default;
  };
  static constexpr std::uint32_t steps_per_peak = 256;
  static constexpr unsigned recent_bits = 10;

  void add(Form form, EventKind kind, std::uint32_t subject, std::uint32_t detail = 0);
  void note(EventKind kind, Node node, Cost value);
  std::uint32_t intern(const Detail& detail);
  /// Marks a rise if the level is above the last in its direction.
  void reach_level(Cost level, bool backward);
  [[nodiscard]] bool keeps_detail() const;
  void retire(VisitId replaced);
  void cast_off(Node node);
  /// The stale entries that a real queue would hand out before `next`, or all of them.
  void skip_stale(bool backward, const Entry* next);

  Order order_;
  Choosing choosing_;
  bool shows_stale_;
  bool has_ended_ = false;

  Paged<StoredEvent> events_;
  Paged<Step> steps_;
  Paged<StoredVisit> visits_;
  // Apart from the visits, because finding the frontier reads these alone.
  Paged<Time> ended_;
  Paged<Time> left_;
  Sparse<VisitId, no_visit> newest_;
  /// Each visit's number of moves, where that is its group.
  Paged<std::uint32_t> depths_;
  /// The first event of each round that pruned or dropped a node, and each node's latest of those.
  Paged<Time> cast_offs_;
  Sparse<Time, never> cast_off_at_;

  /// A map has few distinct moves, so events share their details.
  Paged<Detail> details_;
  std::array<std::uint32_t, std::size_t{1} << recent_bits> recent_details_{};

  /// By direction.
  std::array<std::vector<Entry>, 2> stale_heaps_;
  std::array<Cost, 2> last_levels_{std::numeric_limits<Cost>::max(), std::numeric_limits<Cost>::max()};
  /// That of the present round.
  std::optional<Cost> bound_;

  std::vector<std::uint32_t> rises_;
  std::vector<std::uint32_t> reopenings_;
  std::vector<Time> rounds_;
  /// The events that set a bound.
  std::vector<Time> bounds_;
  /// The largest frontier in each run of `steps_per_peak` finished steps.
  std::vector<std::uint32_t> peaks_;
};

} // namespace wayfront
