#include "lab/true_costs.hpp"

#include "search/best_first.hpp"

namespace wayfront {

TrueCosts::TrueCosts(Plan plan, bool to_start, Listener* listener)
    : plan_(std::make_unique<Plan>(std::move(plan))), memory_(std::make_unique<Workspace::Side>()) {
  plan_->order = {.priority = Priority::g, .ties = Ties::oldest};
  plan_->revisit = Revisit::improve;
  plan_->heuristic = plan_->backward_heuristic = {};
  Options& options = plan_->options;
  options.tree = false;
  options.limit.reset();
  options.storage = Storage::list;
  search_ = std::make_unique<BestFirst<Space, BucketQueue, Listener>>(
      *plan_, make_space(*plan_, !to_start), *memory_, memory_->by_key, listener_or_silence(listener),
      Course{.backward = !to_start, .tests_goal = false});
}

bool TrueCosts::advance(std::uint64_t budget) {
  search_->advance(budget);
  return search_->status() != Status::running;
}

} // namespace wayfront
