// Everything that a search did, in a form that can be read at any moment with no replay.
//
// Time is a count of events. Each visit holds the time at which it entered the frontier and the time
// at which it left, so the state at any time is a question to ask, and nothing is ever undone.
#pragma once

#include "plan/plan.hpp"
#include "search/listener.hpp"
#include "trace/paged.hpp"

namespace wayfront {

/// At time t, the events with an index below t have happened.
using Time = std::uint32_t;
inline constexpr Time never = std::numeric_limits<Time>::max();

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

  struct StoredEvent {
    /// The visit of an event that has one; else the node.
    std::uint32_t subject : 27;
    EventKind kind : 5;
    /// The node that a look is from; else an index for `value`.
    std::uint32_t detail;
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

  void queued(EventKind kind, const Visit& visit) override;
  void taken(VisitId id) override;
  void passed(EventKind kind, Node node, Cost g) override;
  void looked(EventKind kind, Node from, Node to) override;
  void noted(EventKind kind, Node node, Cost value) override;

  /// The number of expansions.
  [[nodiscard]] std::uint32_t length() const { return steps_.size() - 1; }
  [[nodiscard]] const Step& step(std::uint32_t position) const { return steps_[position]; }
  [[nodiscard]] Time end_of(std::uint32_t position) const {
    return position < length() ? steps_[position + 1].begin : events_.size();
  }
  /// The position whose step holds an event.
  [[nodiscard]] std::uint32_t position_of(Time event) const;

  [[nodiscard]] const StoredEvent& event(Time time) const { return events_[time]; }
  /// For a neighbour passed over, what its route added to the current g; else the value noted.
  [[nodiscard]] Cost value(const StoredEvent& event) const { return values_[event.detail]; }

  [[nodiscard]] const StoredVisit& visit(VisitId id) const { return visits_[id]; }
  [[nodiscard]] VisitId newest_visit(Node node) const { return newest_[node]; }
  /// How many visits had been queued by a time.
  [[nodiscard]] VisitId visits_by(Time time) const;
  /// The event that took or replaced a visit, or `never`.
  [[nodiscard]] Time ended(VisitId id) const { return ended_[id]; }
  /// The event at which it came out of the queue. Later than `ended` for a stale entry that is shown.
  [[nodiscard]] Time left(VisitId id) const { return shows_stale_ ? left_[id] : ended_[id]; }
  [[nodiscard]] bool shows_stale() const { return shows_stale_; }
  [[nodiscard]] Entry entry(VisitId id) const;

  // In rising order.
  [[nodiscard]] std::span<const std::uint32_t> rises() const { return rises_; }
  [[nodiscard]] std::span<const std::uint32_t> reopenings() const { return reopenings_; }
  /// The `bound` events, each of which starts the search afresh.
  [[nodiscard]] std::span<const Time> rounds() const { return rounds_; }
  [[nodiscard]] std::uint32_t peak_waiting() const {
    return std::max(peak_waiting_, steps_[length()].waiting);
  }

  [[nodiscard]] std::size_t bytes() const;

private:
  void add(EventKind kind, std::uint32_t subject, std::uint32_t detail = 0);
  std::uint32_t intern(Cost value);
  [[nodiscard]] bool keeps_detail() const;
  void retire(VisitId replaced);
  /// The stale entries that a real queue would hand out before `next`, or all of them.
  void skip_stale(bool backward, const Entry* next);

  Order order_;
  bool shows_stale_;
  bool has_ended_ = false;

  Paged<StoredEvent> events_;
  Paged<Step> steps_;
  Paged<StoredVisit> visits_;
  // Apart from the visits, because finding the frontier reads these alone.
  Paged<Time> ended_;
  Paged<Time> left_;
  std::vector<VisitId> newest_;

  /// A map has few distinct move costs, so events share them.
  Paged<Cost> values_;
  std::array<std::uint32_t, 64> recent_values_{};

  /// By direction.
  std::array<std::vector<Entry>, 2> stale_heaps_;
  std::array<Cost, 2> last_keys_{std::numeric_limits<Cost>::max(), std::numeric_limits<Cost>::max()};
  Cost current_g_ = 0;

  std::vector<std::uint32_t> rises_;
  std::vector<std::uint32_t> reopenings_;
  std::vector<Time> rounds_;
  std::uint32_t peak_waiting_ = 0;
};

} // namespace wayfront
