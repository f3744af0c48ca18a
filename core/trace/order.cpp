#include "trace/order.hpp"

#include "errors/searches.hpp"
#include "world/tour.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wayfront {
namespace {

constexpr std::size_t most_routes = 20'000'000;

class OrderListener final : public Listener {
public:
  [[nodiscard]] bool hears_passes() const override { return false; }
  void queued(EventKind /*kind*/, const Visit& visit) override { nodes_.push_back(visit.node); }
  void taken(VisitId visit) override { order_.push_back(nodes_[visit]); }

  [[nodiscard]] bool is_full() const { return nodes_.size() > most_routes; }
  [[nodiscard]] std::vector<Node>& order() { return order_; }

private:
  /// By visit.
  std::vector<Node> nodes_;
  std::vector<Node> order_;
};

} // namespace

Result<Traced> trace(const Plan& plan, Workspace& workspace) {
  OrderListener listener;
  const auto search = plan.start({.plan = plan, .workspace = workspace, .listener = &listener});
  // Short, because one expansion can queue a million routes.
  constexpr std::uint64_t slice = 16;
  while (search->status() == Status::running) {
    if (listener.is_full()) return fail(errors::too_long_to_trace, search->taken(), most_routes);
    search->advance(slice);
  }
  if (const Tour* tour = plan.map.tour()) listener.order() = tour->places_of(std::move(listener.order()));
  return Traced{.answer = answer_of(*search, plan), .order = std::move(listener.order())};
}

} // namespace wayfront
