// The file readers. Each gives its result as plain values, or its error.
#include "errors.hpp"
#include "formats/dimacs.hpp"
#include "formats/moving_ai.hpp"

#include <emscripten/bind.h>

using emscripten::val;
using namespace wayfront::formats;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(MapValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScenariosValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(GraphValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(PointsValue);

template <class T> val copy_of(const T* items, std::size_t count) {
  return val(emscripten::typed_memory_view(count, items)).call<val>("slice");
}

val to_js(const std::string& text) { return val(text); }

val to_js(Cell cell) {
  val pair = val::array();
  pair.set(0, cell.x);
  pair.set(1, cell.y);
  return pair;
}

val to_js(const MovingAiMap& map) {
  val object = val::object();
  object.set("width", map.width);
  object.set("cells", copy_of(reinterpret_cast<const std::uint8_t*>(map.cells.data()), map.cells.size()));
  return object;
}

val to_js(const Scenario& row) {
  val object = val::object();
  object.set("line", row.line);
  object.set("bucket", row.bucket);
  object.set("map", to_js(std::string(row.map)));
  object.set("width", row.width);
  object.set("height", row.height);
  object.set("start", to_js(row.start));
  object.set("goal", to_js(row.goal));
  object.set("length", row.length ? val(*row.length) : val::null());
  object.set("decimals", row.decimals);
  return object;
}

val to_js(const std::vector<double>& numbers) { return copy_of(numbers.data(), numbers.size()); }

val to_js(const DimacsGraph& graph) {
  val object = val::object();
  object.set("nodeCount", graph.node_count);
  object.set("ends", copy_of(graph.ends.data(), graph.ends.size()));
  object.set("costs", to_js(graph.costs));
  return object;
}

template <class T> val to_js(const std::vector<T>& items) {
  val list = val::array();
  for (std::uint32_t index = 0; const T& item : items) list.set(index++, to_js(item));
  return list;
}

template <class Value, class T> Value outcome(const wayfront::Result<T>& result) {
  if (result) return Value(to_js(*result));
  val refusal = val::object();
  refusal.set("fault", wayfront::bindings::fault_of(result.error()));
  return Value(refusal);
}

MapValue moving_ai_map(const std::string& text) { return outcome<MapValue>(read_moving_ai_map(text)); }
ScenariosValue scenarios(const std::string& text) { return outcome<ScenariosValue>(read_scenarios(text)); }
GraphValue dimacs_graph(const std::string& text) { return outcome<GraphValue>(read_dimacs_graph(text)); }

PointsValue dimacs_coordinates(const std::string& text, std::uint32_t node_count) {
  return outcome<PointsValue>(read_dimacs_coordinates(text, node_count));
}

} // namespace

EMSCRIPTEN_BINDINGS(formats) {

  emscripten::register_type<MapValue>("{ fault: unknown } |  { width: number, cells: Uint8Array }");
  emscripten::register_type<ScenariosValue>(
      "{ fault: unknown } |  { line: number, bucket: number, map: string, width: number, height: number, "
      "start: [number, number], goal: [number, number], length: number | null, decimals: number }[]");
  emscripten::register_type<GraphValue>(
      "{ fault: unknown } |  { nodeCount: number, ends: Uint32Array, costs: Float64Array }");
  emscripten::register_type<PointsValue>("{ fault: unknown } |  Float64Array");

  emscripten::function("readMovingAiMap(text)", &moving_ai_map);
  emscripten::function("readScenarios(text)", &scenarios);
  emscripten::function("readDimacsGraph(text)", &dimacs_graph);
  emscripten::function("readDimacsCoordinates(text, nodeCount)", &dimacs_coordinates);
}
