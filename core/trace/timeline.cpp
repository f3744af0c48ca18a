#include "trace/timeline.hpp"

#include "errors/searches.hpp"
#include "limits.hpp"

namespace wayfront {

Timeline::Timeline(Plan plan, const Starter& start)
    : plan_(std::move(plan)), recording_(plan_), workspace_(std::make_unique<Workspace>()),
      search_(
          (start ? start : plan_.start)({.plan = plan_, .workspace = *workspace_, .listener = &recording_})),
      cursor_(recording_, 0) {
  release_if_ended();
}

void Timeline::release_if_ended() {
  if (search_->status() == Status::running) return;
  answer_ = answer_of(*search_, plan_);
  search_.reset();
  workspace_.reset();
}

Result<void> Timeline::record(std::uint64_t budget) {
  for (; budget > 0 && search_; --budget) {
    if (recording_.bytes() > limits::recording_bytes)
      return fail(errors::too_long_to_record, recording_.length(), limits::recording_bytes >> 20U);
    recording_.begin_step();
    search_->advance(1);
    release_if_ended();
  }
  return {};
}

Result<void> Timeline::seek(std::uint64_t position, std::uint32_t event_count) {
  if (position > recording_.length())
    if (auto recorded = record(position - recording_.length()); !recorded) return recorded;
  const Moment wanted(recording_,
                      static_cast<std::uint32_t>(std::min<std::uint64_t>(position, recording_.length())),
                      event_count);
  // Staying put keeps what the cursor has worked out.
  if (wanted.position() != cursor_.position() || wanted.time() != cursor_.time()) cursor_ = wanted;
  return {};
}

std::vector<Node> Timeline::route_to(VisitId id) const {
  std::vector<Node> route;
  for (; id != no_visit; id = recording_.visit(id).parent) route.push_back(recording_.visit(id).node);
  std::ranges::reverse(route);
  return route;
}

std::vector<Node> Timeline::route() const { return is_at_end() ? answer_.path : route_to(cursor_.current()); }

std::optional<std::uint32_t> Timeline::taken_at(VisitId id) const {
  const Time ended = recording_.ended_at(id);
  if (ended == never || recording_.event(ended).kind != EventKind::take) return std::nullopt;
  return recording_.position_of(ended);
}

std::optional<std::uint32_t> Timeline::when_expanded(Node node) const {
  std::uint32_t first = never;
  std::uint32_t next = never;
  for (VisitId id = recording_.newest_visit(node); id != no_visit; id = recording_.visit(id).previous) {
    const std::uint32_t position = taken_at(id).value_or(never);
    first = std::min(first, position);
    if (position > cursor_.position()) next = std::min(next, position);
  }
  if (first == never) return std::nullopt;
  return next == never ? first : next;
}

std::vector<std::uint32_t> Timeline::waiting_by_step(std::uint32_t samples) const {
  const std::uint64_t steps = recording_.length() + 1;
  std::vector<std::uint32_t> peaks(static_cast<std::size_t>(std::min<std::uint64_t>(samples, steps)));
  const auto first_of = [&](std::size_t sample) {
    return static_cast<std::uint32_t>(steps * sample / peaks.size());
  };
  for (std::size_t sample = 0; sample < peaks.size(); ++sample)
    peaks[sample] = recording_.peak_waiting(first_of(sample), first_of(sample + 1));
  return peaks;
}

} // namespace wayfront
