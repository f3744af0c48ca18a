// Making maps.
#include "handles.hpp"

namespace wayfront::bindings {
namespace {

template <class T> std::unique_ptr<MapHandle> handle_of(Result<T> made) {
  auto handle = std::make_unique<MapHandle>();
  handle->map = std::move(made).transform([](T&& map) { return Map(std::move(map)); });
  return handle;
}

std::unique_ptr<MapHandle> make_grid(const std::string& letters, std::uint32_t width,
                                     const std::string& terrain_letters, const Numbers& terrain_costs) {
  std::vector<Terrain> terrains;
  for (const double cost : copy(terrain_costs))
    terrains.push_back({.letter = terrain_letters[terrains.size()], .cost = cost});
  return handle_of(Grid::make(letters, width, terrains));
}

std::unique_ptr<MapHandle> make_grid_of_costs(const Numbers& costs, std::uint32_t width) {
  return handle_of(Grid::from_costs(copy(costs), width));
}

/// Each name ends in the byte 0xFF, which UTF-8 never has. Ends and positions come in pairs.
std::unique_ptr<GraphInput> graph_input(bool directed, const std::string& names, const Indices& ends,
                                        const Numbers& costs, const Numbers& positions,
                                        const Numbers& estimates) {
  GraphInput input{.directed = directed, .estimates = copy(estimates)};
  for (std::size_t at = 0, end = 0; (end = names.find('\xFF', at)) != std::string::npos; at = end + 1)
    input.names.push_back(names.substr(at, end - at));
  {
    const auto nodes = copy(ends);
    input.edges.reserve(nodes.size() / 2);
    for (const double cost : copy(costs))
      input.edges.push_back(
          {.from = nodes[2 * input.edges.size()], .to = nodes[(2 * input.edges.size()) + 1], .cost = cost});
    const auto xy = copy(positions);
    for (std::size_t at = 0; at + 1 < xy.size(); at += 2)
      input.positions.push_back({.x = xy[at], .y = xy[at + 1]});
  }
  return std::make_unique<GraphInput>(std::move(input));
}

/// A call of its own, so that the page can rest between copying a large graph and building it. Empties the
/// input.
std::unique_ptr<MapHandle> make_graph(GraphInput& input) { return handle_of(Graph::make(std::move(input))); }

struct StoreSize {
  double entries = 0;
  double bytes = 0;
};

struct StoreSizes {
  StoreSize list;
  StoreSize matrix;
};

StoreSizes storage(const MapHandle& handle) {
  const Graph* graph = handle.map->graph();
  if (graph == nullptr) return {};
  const double pairs = static_cast<double>(graph->size()) * graph->size();
  return {.list = {.entries = static_cast<double>(graph->list().arc_count()),
                   .bytes = static_cast<double>(graph->list().bytes())},
          .matrix = {.entries = pairs, .bytes = pairs * sizeof(Cost)}};
}

} // namespace

EMSCRIPTEN_BINDINGS(map) {
  emscripten::value_object<StoreSize>("StoreSize")
      .field("entries", &StoreSize::entries)
      .field("bytes", &StoreSize::bytes);
  emscripten::value_object<StoreSizes>("StoreSizes")
      .field("list", &StoreSizes::list)
      .field("matrix", &StoreSizes::matrix);
  emscripten::class_<MapHandle>("MapHandle")
      .function(
          "error", +[](const MapHandle& handle) { return error_of(handle.map); })
      .function(
          "inherit", +[](const MapHandle& handle,
                         const MapHandle& earlier) { handle.map->world().inherit(earlier.map->world()); })
      .function("storage", &storage);
  emscripten::function("makeGrid", &make_grid);
  emscripten::function("makeGridOfCosts", &make_grid_of_costs);
  emscripten::class_<GraphInput>("GraphInput").constructor(&graph_input);
  emscripten::function("makeGraph", &make_graph);
}

} // namespace wayfront::bindings
