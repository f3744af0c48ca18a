#include "lab/check/attempt.hpp"

#include <cmath>

namespace wayfront {

bool Attempt::has_repeats() const {
  if (!order) return false;
  Sparse<bool, false> is_seen;
  return std::ranges::any_of(
      *order, [&](Spot spot) { return spot != no_node && std::exchange(is_seen.at(spot), true); });
}

Repeats Attempt::repeats() const {
  Repeats repeats;
  if (!order) return repeats;
  Sparse<bool, false> is_seen;
  for (const Spot spot : *order)
    if (spot != no_node && std::exchange(is_seen.at(spot), true)) repeats.at(spot) = true;
  return repeats;
}

bool Attempt::passes_goal(const Plan& plan) const {
  return order && !order->empty() &&
         std::any_of(order->begin(), order->end() - 1, [&](Spot spot) { return plan.is_goal(spot); });
}

bool Attempt::costs(std::optional<double> exact) const {
  const double given = *cost;
  if (!exact) return std::isinf(given) || given == -1 || (given == 0 && path);
  const double gap = std::abs(given - *exact);
  const auto rounded = [&](double scale) { return std::round(*exact * scale) / scale; };
  // A cost that is short on paper has no excuse but the noise of adding up doubles.
  if (std::abs(rounded(100) - *exact) <= *exact * 1e-14)
    return gap <= (rounded(1) == *exact ? std::min(*exact * 1e-9, 0.25) : *exact * 1e-7);
  if (gap <= *exact * 1e-6) return true;
  for (const double scale : {1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9})
    if (given == rounded(scale)) return gap <= *exact / 20;
  return false;
}

Steps follow(Run& run, std::span<const Spot> order, Following& following, std::vector<Node>* expanded) {
  std::uint32_t& done = following.entries;
  while (done < order.size() && run.take(order[done])) {
    if (expanded != nullptr && run.newest(order[done])->taken_at == run.steps())
      expanded->push_back(order[done]);
    if (++done % steps_at_once == 0) co_yield Pause{};
  }
  // A goal that ended the search on sight may be logged or not.
  const Run::Arrival* goal = run.goal();
  if (goal != nullptr && goal->taken_at == 0 && done + 1 == order.size() && order.back() == goal->spot)
    ++done;
  if (done < order.size()) co_return;
  const bool was_running = run.state() == Run::State::running;
  run.conclude();
  following.lacks_goal = was_running && run.state() == Run::State::found;
  following.is_whole = run.is_over();
}

std::uint32_t patience_for(const Program& program) {
  constexpr std::uint32_t least = 2000;
  return program.slip == Slip::unmarked ? least : least + (16 * program.plan.map.size());
}

} // namespace wayfront
