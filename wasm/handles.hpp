// The handles that other bindings take. One that could not be made says why in `error()`, which is
// otherwise undefined, and must then be used for nothing else.
#pragma once

#include "arrays.hpp"
#include "errors.hpp"
#include "search/answer.hpp"
#include "trace/timeline.hpp"

#include <memory>

namespace wayfront {
class PairHistory;
}

namespace wayfront::bindings {

struct MapHandle {
  Result<Map> map;
  /// Kept between calls of `solve`.
  Workspace workspace;
};

struct PlanHandle {
  Result<Plan> plan;
};

class TimelineHandle {
public:
  explicit TimelineHandle(Plan plan, const Timeline::Starter& start = {})
      : timeline(std::move(plan), start) {}

  Timeline timeline;
  std::vector<std::uint8_t> marks;
  std::vector<float> keys;
  /// Made when Floyd-Warshall's tables are first read.
  std::shared_ptr<PairHistory> pairs;
};

/// An answer as one array, which `AnswerField` lays out.
Numbers hand_over(const Answer& answer);

} // namespace wayfront::bindings
