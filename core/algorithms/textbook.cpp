// The five textbook searches, as settings of the one loop.
#include "search/best_first.hpp"

#include "algorithms/depth_first.hpp"
#include "plan/algorithm.hpp"
#include "spaces/grid_space.hpp"
#include "spaces/puzzle_space.hpp"
#include "spaces/tree_space.hpp"

namespace wayfront {

template class BestFirst<Space, BucketQueue, Listener>;
template class BestFirst<Space, FifoQueue, Listener>;

namespace {

template <SearchSpace SpaceType, SearchListener ListenerType>
std::unique_ptr<Search> start_loop(const Setup& setup, std::unique_ptr<SpaceType> space,
                                   ListenerType& listener) {
  Workspace::Side& memory = setup.workspace.forward;
  const auto with = [&]<FrontierQueue Frontier>(Frontier& frontier) -> std::unique_ptr<Search> {
    return std::make_unique<BestFirst<SpaceType, Frontier, ListenerType>>(setup.plan, std::move(space),
                                                                          memory, frontier, listener);
  };
  return setup.plan.order.priority == Priority::fewest_moves ? with(memory.by_arrival) : with(memory.by_key);
}

/// Each choice of types is a copy of the loop in the wasm, so only what must be fastest, a grid or a
/// puzzle with no listener, goes without virtual calls.
std::unique_ptr<Search> start_textbook(const Setup& setup) {
  static Silence silence;
  if (setup.plan.options.depth_limit) return start_depth_limited(setup);
  if (setup.plan.options.tree) return start_best_first(setup, make_tree_space(setup));
  if (setup.plan.map.world().boards() != nullptr && setup.listener == nullptr)
    if (auto search = start_usual_on_puzzle(setup)) return search;
  if (setup.plan.map.grid() == nullptr || setup.listener != nullptr)
    return start_best_first(setup, make_space(setup.plan));
  Workspace::Side& memory = setup.workspace.forward;
  // DFS takes a route that is no cheaper too, so its moves cannot be sifted.
  if (setup.plan.revisit == Revisit::while_waiting)
    return std::make_unique<BestFirst<GridSpace, BucketQueue, Silence>>(
        setup.plan, std::make_unique<GridSpace>(setup.plan), memory, memory.by_key, silence);
  auto space = std::make_unique<SiftedGridSpace>(setup.plan, memory.nodes);
  if (UsualPolicy::suits(setup.plan)) return start_usual(setup, std::move(space));
  return start_loop(setup, std::move(space), silence);
}

} // namespace

std::unique_ptr<Search> start_best_first(const Setup& setup, std::unique_ptr<Space> space) {
  return start_loop(setup, std::move(space), listener_or_silence(setup.listener));
}

extern const Implementation bfs_implementation{
    .priority = Priority::fewest_moves,
    .revisit = Revisit::never,
    .start = start_textbook,
};

extern const Implementation dfs_implementation{
    .priority = Priority::most_moves,
    .revisit = Revisit::while_waiting,
    .start = start_textbook,
    .start_listed = start_depth_limited,
};

extern const Implementation greedy_implementation{
    .priority = Priority::h,
    .revisit = Revisit::improve,
    .start = start_textbook,
};

extern const Implementation dijkstra_implementation{
    .priority = Priority::g,
    .revisit = Revisit::improve,
    .start = start_textbook,
};

extern const Implementation astar_implementation{
    .priority = Priority::g_plus_h,
    .revisit = Revisit::improve_reopen,
    .start = start_textbook,
};

} // namespace wayfront
