// The order in which a search takes its nodes, without the cost of a recording.
#pragma once

#include "search/answer.hpp"

#include <vector>

namespace wayfront {

struct Traced {
  Answer answer;
  /// Each node that was taken, as often as it was, the goal included.
  std::vector<Node> order;
};

/// Runs a search to its end. Refuses one that queues too many routes to remember.
Result<Traced> trace(const Plan& plan, Workspace& workspace);

} // namespace wayfront
