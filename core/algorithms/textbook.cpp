// The five textbook searches, as settings of the one loop.
#include "search/best_first.hpp"

#include "plan/algorithm.hpp"
#include "spaces/grid_space.hpp"
#include "spaces/tree_space.hpp"

namespace wayfront {

template class BestFirst<Space, BucketQueue, Listener>;
template class BestFirst<Space, FifoQueue, Listener>;

namespace {

template <class SpaceType, class ListenerType>
std::unique_ptr<Search> start_loop(const Setup& setup, std::unique_ptr<SpaceType> space,
                                   ListenerType& listener) {
  Workspace::Side& memory = setup.workspace.forward;
  const auto with = [&]<class Frontier>(Frontier& frontier) -> std::unique_ptr<Search> {
    return std::make_unique<BestFirst<SpaceType, Frontier, ListenerType>>(setup.plan, std::move(space),
                                                                          memory, frontier, listener);
  };
  return setup.plan.order.priority == Priority::fewest_moves ? with(memory.by_arrival) : with(memory.by_key);
}

/// Each choice of types is a copy of the loop in the wasm, so only what must be fastest, a grid with no
/// listener, goes without virtual calls.
std::unique_ptr<Search> start_textbook(const Setup& setup) {
  static Silence silence;
  if (setup.plan.options.tree) return start_best_first(setup, make_tree_space(setup));
  if (setup.plan.map.grid() == nullptr || setup.listener != nullptr)
    return start_best_first(setup, make_space(setup.plan));
  auto space = std::make_unique<GridSpace>(setup.plan);
  if (UsualPolicy::suits(setup.plan)) return start_usual(setup, std::move(space));
  return start_loop(setup, std::move(space), silence);
}

} // namespace

std::unique_ptr<Search> start_best_first(const Setup& setup, std::unique_ptr<Space> space) {
  return start_loop(setup, std::move(space), listener_or_silence(setup.listener));
}

extern const Algorithm bfs{
    .name = "bfs",
    .title = "BFS",
    .priority = Priority::fewest_moves,
    .revisit = Revisit::never,
    .uses_goal_test = true,
    .can_search_tree = true,
    .can_be_bidirectional = true,
    .needs_goal = false,
    .start = start_textbook,
};

extern const Algorithm dfs{
    .name = "dfs",
    .title = "DFS",
    .priority = Priority::most_moves,
    .revisit = Revisit::while_waiting,
    .uses_goal_test = true,
    .can_search_tree = true,
    .start = start_textbook,
};

extern const Algorithm greedy{
    .name = "greedy",
    .title = "Greedy best-first",
    .priority = Priority::h,
    .revisit = Revisit::improve,
    .uses_heuristic = true,
    .uses_goal_test = true,
    .can_search_tree = true,
    .start = start_textbook,
};

extern const Algorithm dijkstra{
    .name = "dijkstra",
    .title = "Dijkstra",
    .priority = Priority::g,
    .revisit = Revisit::improve,
    .uses_goal_test = true,
    .can_search_tree = true,
    .can_be_bidirectional = true,
    .needs_goal = false,
    .start = start_textbook,
};

extern const Algorithm astar{
    .name = "astar",
    .title = "A*",
    .priority = Priority::g_plus_h,
    .revisit = Revisit::improve_reopen,
    .uses_heuristic = true,
    .uses_weight = true,
    .uses_goal_test = true,
    .can_search_tree = true,
    .can_be_bidirectional = true,
    .start = start_textbook,
};

} // namespace wayfront
