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
  [[nodiscard]] std::uint32_t waiting() const { return waiting_; }

  /// When IDA* last started afresh; 0 for the others.
  [[nodiscard]] Time round() const { return round_; }

  /// The waiting visits, and the stale ones that are still shown, newest first.
  [[nodiscard]] std::span<const VisitId> queue() const;
  /// The first `count` of `queue`, in the order in which they will come out.
  [[nodiscard]] std::vector<VisitId> first_in_queue(std::size_t count) const;
  [[nodiscard]] bool is_waiting(VisitId id) const { return recording_->ended(id) >= time_; }

  /// A node's newest visit so far, in either direction or in the one given, or `no_visit`.
  [[nodiscard]] VisitId visit_of(Node node, std::optional<bool> backward = {}) const;

  /// One mark for each node.
  void paint(std::span<std::uint8_t> marks) const;
  /// The f with which each node was expanded, and NaN for the rest.
  void paint_keys(std::span<float> keys, Unit unit) const;

private:
  [[nodiscard]] std::uint32_t first_step_of_round() const {
    return std::max(recording_->position_of(round_), 1U);
  }

  const Recording* recording_;
  std::uint32_t position_;
  Time time_;
  std::uint32_t taken_;
  std::uint32_t waiting_;
  Time round_ = 0;
  mutable std::optional<std::vector<VisitId>> queue_;
};

} // namespace wayfront
