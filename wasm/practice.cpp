// Practice: a search that a student runs by hand.
#include "lab/practice.hpp"

#include "draft_handle.hpp"

#include <utility>

namespace wayfront::bindings {
namespace {

struct PracticeHandle {
  Result<std::unique_ptr<Practice>> started;

  Practice* operator->() const { return started->get(); }
};
using Handle = PracticeHandle;

std::unique_ptr<Handle> start(const PlanHandle& plan, bool asks_costs, bool fixed_ties, std::string student) {
  return std::make_unique<Handle>(Practice::start(
      *plan.plan, {.asks_costs = asks_costs, .fixed_ties = fixed_ties, .student = std::move(student)}));
}

struct PracticeProgress {
  bool finished;
  std::uint32_t position;
  double neighbour;
  std::uint32_t answered;
  std::uint32_t correct;
  std::uint32_t questions;
  bool missed;
};

PracticeProgress progress(const Handle& handle) {
  return {.finished = handle->is_finished(),
          .position = static_cast<std::uint32_t>(handle->script().size()),
          .neighbour = index_number(handle->asked_neighbour()),
          .answered = handle->answered(),
          .correct = handle->correct(),
          .questions = handle->questions(),
          .missed = handle->has_missed()};
}

std::unique_ptr<TimelineHandle> timeline(const Handle& handle) {
  return std::make_unique<TimelineHandle>(handle->plan(), [&](const Setup& setup) -> std::unique_ptr<Search> {
    return std::make_unique<ScriptedSearch>(setup, handle->script());
  });
}

std::unique_ptr<DraftHandle> problem(const PlanHandle& plan, std::uint32_t seed, std::uint32_t steps,
                                     const std::string& student) {
  return std::make_unique<DraftHandle>(personal_problem(*plan.plan, seed, steps, student));
}

} // namespace

EMSCRIPTEN_BINDINGS(practice) {
  emscripten::value_object<PracticeProgress>("PracticeProgress")
      .field("finished", &PracticeProgress::finished)
      .field("position", &PracticeProgress::position)
      .field("neighbour", &PracticeProgress::neighbour)
      .field("answered", &PracticeProgress::answered)
      .field("correct", &PracticeProgress::correct)
      .field("questions", &PracticeProgress::questions)
      .field("missed", &PracticeProgress::missed);
  emscripten::class_<Handle>("PracticeHandle")
      .constructor(&start)
      .function(
          "error", +[](const Handle& handle) { return error_of(handle.started); })
      .function("progress", &progress)
      .function(
          "pick", +[](const Handle& handle,
                      Node node) { return index_number(std::to_underlying(handle->pick(node))); })
      .function(
          "pickEntry",
          +[](const Handle& handle, VisitId visit) {
            return index_number(std::to_underlying(handle->pick_entry(visit)));
          })
      .function(
          "isBehindByRounding",
          +[](const Handle& handle, VisitId visit) { return handle->is_behind_by_rounding(visit); })
      .function(
          "isWall",
          +[](const Handle& handle, Node node) {
            return node < handle->plan().map.size() && handle->plan().map.world().is_wall(node);
          })
      .function(
          "giveCost", +[](const Handle& handle,
                          double g) { return index_number(std::to_underlying(handle->give_cost(g))); })
      .function(
          "code", +[](const Handle& handle) { return handle->code(); })
      .function(
          "identity", +[](const Handle& handle) { return join(handle->owner()); })
      .function(
          "replay",
          +[](const Handle& handle, const std::string& code) { return error_of(handle->replay(code)); })
      .function("timeline", &timeline);
  emscripten::function("personalProblem", &problem);
}

} // namespace wayfront::bindings
