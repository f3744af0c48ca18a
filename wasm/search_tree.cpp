// The part of a search tree that is on show. It is small, so it crosses as objects.
#include "trace/search_tree.hpp"

#include "handles.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace wayfront::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(TreeObject);

/// A position below 0 is the cursor.
TreeObject part(SearchTree& tree, const TimelineHandle& handle, std::int32_t position, std::uint32_t most,
                std::uint32_t above, const Indices& opened) {
  const Timeline& timeline = handle.timeline;
  const Recording& recording = timeline.recording();
  const Unit unit = timeline.plan().map.unit();
  const Moment asked(recording, std::min(static_cast<std::uint32_t>(position), recording.length()));
  const Moment& moment = position < 0 ? timeline.cursor() : asked;
  const std::vector<Time> ids = copy(opened);
  const TreePart shown = tree.part(timeline, moment, {.most = most, .above = above, .opened = ids});
  const auto kind_at = [&](Time time) {
    return time == never ? -1.0 : std::to_underlying(recording.event(time).kind);
  };

  emscripten::val nodes = emscripten::val::array();
  for (const TreeNode& node : shown.nodes) {
    emscripten::val object = emscripten::val::object();
    const auto set = [&](const char* name, double value) { object.set(name, value); };
    const Visit& route = node.route;
    set("id", node.id);
    set("parent", index_number(node.parent));
    set("node", route.node);
    set("g", unit.number(route.g));
    set("h", unit.number(timeline.plan().heuristic_for(route.backward)(route.node)));
    set("f", unit.number(route.key));
    set("madeBy", kind_at(node.id));
    set("endedBy", kind_at(node.ended));
    set("endedAt", node.ended == never ? -1.0 : recording.position_of(node.ended));
    set("hiddenBelow", node.hidden_below);
    set("hiddenAbove", node.hidden_above);
    object.set("backward", route.backward);
    object.set("isCurrent", node.is_current);
    object.set("isOnPath", node.is_on_path);
    nodes.call<void>("push", object);
  }
  TreeObject whole(emscripten::val::object());
  whole.set("nodes", nodes);
  whole.set("total", shown.total);
  if (const auto round = recording.round_at(moment.time()))
    whole.set("bound", unit.number(recording.value(recording.event(*round))));
  return whole;
}

} // namespace

EMSCRIPTEN_BINDINGS(search_tree) {
  emscripten::register_type<TreeObject>(
      "{ total: number, bound?: number, nodes: (Record<'id' | 'parent' | 'node' | 'g' | 'h' | 'f' | "
      "'madeBy' | 'endedBy' | 'endedAt' | 'hiddenBelow' | 'hiddenAbove', number> & "
      "Record<'backward' | 'isCurrent' | 'isOnPath', boolean>)[] }");
  emscripten::class_<SearchTree>("TreeHandle").constructor<>().function("part", &part);
}

} // namespace wayfront::bindings
