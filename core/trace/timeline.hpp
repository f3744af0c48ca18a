// A search that is recorded as far as anyone has asked, and a cursor in that recording.
#pragma once

#include "search/answer.hpp"
#include "trace/moment.hpp"

#include <functional>

namespace wayfront {

class Timeline {
public:
  using Starter = std::function<std::unique_ptr<Search>(const Setup&)>;

  /// Records the plan's own search, or the one that `start` makes.
  explicit Timeline(Plan plan, const Starter& start = {});

  /// Records up to `budget` more expansions. Refuses to grow past the limit on a recording's size.
  Result<void> record(std::uint64_t budget);

  /// Clamps, and records on where it must. The cursor stays where it was on an error.
  Result<void> seek(std::uint64_t position, std::uint32_t event_count = never);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Moment& cursor() const { return cursor_; }
  /// Its status is `running` until the end is recorded.
  [[nodiscard]] const Answer& answer() const { return answer_; }

  [[nodiscard]] bool is_at_end() const {
    return answer_.status != Status::running && cursor_.time() == recording_.end_of(recording_.length()) &&
           cursor_.position() == recording_.length();
  }

  /// From the start to a visit.
  [[nodiscard]] std::vector<Node> route_to(VisitId id) const;
  /// To the current node, or at the end the path that was found.
  [[nodiscard]] std::vector<Node> route() const;

  /// The position that took a visit, if one has by the end of the recording.
  [[nodiscard]] std::optional<std::uint32_t> taken_at(VisitId id) const;
  /// The next position after the cursor that expands a node, or else the first.
  [[nodiscard]] std::optional<std::uint32_t> when_expanded(Node node) const;
  /// The largest frontier in each of up to `samples` equal spans.
  [[nodiscard]] std::vector<std::uint32_t> waiting_by_step(std::uint32_t samples) const;

private:
  void release_if_ended();

  Plan plan_;
  Recording recording_;
  std::unique_ptr<Workspace> workspace_;
  std::unique_ptr<Search> search_;
  Moment cursor_;
  Answer answer_;
};

} // namespace wayfront
