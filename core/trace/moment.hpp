// A recorded search as it stood at one moment. It depends on the recording and the time alone, so a
// moment looks the same however it was reached.
#pragma once

#include "trace/recording.hpp"

namespace wayfront {

class Moment {
public:
  /// After the first `event_count` events of the step at `position`, or all of them.
  Moment(const Recording& recording, std::uint32_t position, std::uint32_t event_count = never);

  [[nodiscard]] std::uint32_t position() const { return position_; }
  [[nodiscard]] Time time() const { return time_; }
  /// The number of expansions that have taken their node.
  [[nodiscard]] std::uint32_t taken() const { return taken_; }
  /// The visit last taken, or `no_visit`.
  [[nodiscard]] VisitId current() const { return recording_->step(taken_).visit; }
  /// Its node, or in a sweep the one that the step works from. Otherwise `no_node`.
  [[nodiscard]] Node current_node() const;
  [[nodiscard]] std::uint32_t waiting() const { return waiting_; }

  /// The waiting visits, and the stale ones that are still shown, newest first.
  [[nodiscard]] std::span<const VisitId> queue() const;
  /// The first `count` of `queue`, in the order in which they will come out.
  [[nodiscard]] std::vector<VisitId> first_in_queue(std::size_t count) const;
  [[nodiscard]] bool is_waiting(VisitId id) const { return recording_->ended_at(id) >= time_; }

  /// Each node's newest visit so far, or `no_visit`. There are `node_count` on the map.
  [[nodiscard]] std::vector<VisitId> visits_of(std::vector<Node> nodes, std::size_t node_count) const;
  /// The visit whose numbers stand for each node: the current one, or else the next to be taken, or else the
  /// last that was. A node has several at once in a tree search, and where two directions meet.
  [[nodiscard]] std::vector<VisitId> shown_visits(std::vector<Node> nodes, std::size_t node_count) const;
  /// The nodes that wait in one direction, once each.
  [[nodiscard]] std::vector<Node> waiting_nodes(bool backward, std::size_t node_count) const;

  /// One mark for each node.
  void paint(std::span<std::uint8_t> marks) const;
  /// The marks of some nodes, and perhaps no others. The work is bounded by their number, and not by the
  /// map's.
  void paint(std::span<std::uint8_t> marks, std::span<const Node> nodes) const;
  /// The f with which each node was expanded, and NaN for the rest.
  void paint_keys(std::span<float> keys, Unit unit) const;

private:
  [[nodiscard]] std::uint32_t sweeps_begun() const;
  /// As the frontier, what the present sweep has improved or goes through. As expanded, what earlier ones
  /// did.
  void paint_sweep(std::span<std::uint8_t> marks) const;
  /// Of two visits to one node. Either may be `no_visit`.
  [[nodiscard]] VisitId one_to_show(VisitId older, VisitId newer) const;
  [[nodiscard]] std::uint32_t first_step_of_round() const {
    return std::max(recording_->position_of(round_), 1U);
  }
  /// The first position that is too late for a shade.
  [[nodiscard]] std::uint32_t end_of_shade(unsigned shade) const;

  const Recording* recording_;
  std::uint32_t position_;
  Time time_;
  std::uint32_t taken_;
  std::uint32_t waiting_;
  /// When the search last started afresh.
  Time round_ = 0;
  mutable std::optional<std::vector<VisitId>> queue_;
};

} // namespace wayfront
