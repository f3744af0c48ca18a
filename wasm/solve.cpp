// A search that records nothing, run in slices, and the form in which any answer crosses.
#include "handles.hpp"

#include <utility>

namespace wayfront::bindings {
namespace {

class RunHandle {
public:
  explicit RunHandle(const PlanHandle& plan) : plan_(*plan.plan) {
    workspace_.forward.nodes.grow_to(plan_.map.size());
  }

  /// True once the search has ended. On a large map, the first calls only clear its memory.
  bool advance(double budget) {
    constexpr std::uint64_t cleared_per_expansion = 64;
    if (!search_) {
      if (!workspace_.forward.nodes.admit_all(static_cast<std::uint64_t>(budget) * cleared_per_expansion))
        return false;
      search_ = plan_.start({.plan = plan_, .workspace = workspace_});
    }
    search_->advance(static_cast<std::uint64_t>(budget));
    return search_->status() != Status::running;
  }

  [[nodiscard]] Numbers answer() const { return hand_over(answer_of(*search_, plan_)); }

private:
  Plan plan_;
  Workspace workspace_;
  std::unique_ptr<Search> search_;
};

} // namespace

Numbers hand_over(const Answer& answer) {
  constexpr std::size_t header = std::to_underlying(AnswerField::path);
  std::vector<double> numbers;
  numbers.reserve(header + answer.path.size() + (reached_field_names.size() * answer.reached.size()));
  numbers.resize(header);
  const auto field = [&](AnswerField which) -> double& { return numbers[std::to_underlying(which)]; };
  field(AnswerField::status) = std::to_underlying(answer.status);
  field(AnswerField::cost) = answer.cost;
  field(AnswerField::expanded) = static_cast<double>(answer.expanded);
  field(AnswerField::distance_count) = static_cast<double>(answer.distances.size());
  const std::vector<Node>& instead = answer.cycle.empty() ? answer.obstacle : answer.cycle;
  const std::vector<Node>& path = instead.empty() ? answer.path : instead;
  field(AnswerField::path_length) = static_cast<double>(path.size());
  numbers.insert(numbers.end(), path.begin(), path.end());
  for (std::size_t at = 0; at < answer.reached.size(); ++at) {
    const NewRow<ReachedField> row(numbers, reached_field_names.size());
    row[ReachedField::node] = answer.reached[at].node;
    row[ReachedField::parent] = index_number(answer.reached[at].parent);
    row[ReachedField::cost] = answer.reached_costs[at];
    if (answer.reached_times.empty()) continue;
    row[ReachedField::discovered] = answer.reached_times[at].discovered;
    row[ReachedField::finished] = answer.reached_times[at].finished;
  }
  numbers.insert(numbers.end(), answer.distances.begin(), answer.distances.end());
  return hand_over(std::move(numbers));
}

EMSCRIPTEN_BINDINGS(solve) {
  emscripten::class_<RunHandle>("RunHandle")
      .constructor<const PlanHandle&>()
      .function("advance", &RunHandle::advance)
      .function("answer", &RunHandle::answer);
}

} // namespace wayfront::bindings
