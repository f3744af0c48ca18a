#include "plan/preparation.hpp"

#include "errors/heuristics.hpp"

namespace wayfront {

Result<double> Preparation::advance(std::uint64_t budget) {
  Result<double> forward = advance(false, budget);
  if (!forward || !plan_->options.bidirectional) return forward;
  if (*forward < 1) return *forward / 2;
  return advance(true, budget).transform([](double share) { return (1 + share) / 2; });
}

Result<double> Preparation::advance(bool backward, std::uint64_t budget) {
  Heuristic& h = backward ? plan_->backward_heuristic : plan_->heuristic;
  if (Result<double> prepared = h.prepare(budget); !prepared || *prepared < 1) return prepared;

  const auto is_too_large = [&](Cost value) {
    return static_cast<double>(value) * plan_->options.weight > 4 * static_cast<double>(cost_ceiling);
  };
  if (!is_too_large(h.bound())) return 1;
  Node& node = weighed_[backward ? 1 : 0];
  for (; budget > 0 && node < plan_->map.size(); --budget, ++node)
    if (!h.has_loose_bound() || is_too_large(h(node))) return fail(errors::weight_too_large);
  return static_cast<double>(node) / plan_->map.size();
}

} // namespace wayfront
