// The seeded generators, and reading what they made.
#include "draft_handle.hpp"
#include "generate/graphs.hpp"
#include "generate/grids.hpp"

namespace wayfront::bindings {
namespace {

using Handle = DraftHandle;

std::unique_ptr<Handle> make_grid(std::uint8_t kind, std::uint32_t width, std::uint32_t height,
                                  std::uint32_t seed) {
  return std::make_unique<Handle>(generate_grid(GridKind{kind}, width, height, seed));
}

std::unique_ptr<Handle> make_graph(std::uint8_t kind, std::uint32_t nodes, std::uint32_t seed) {
  return std::make_unique<Handle>(generate_graph(GraphKind{kind}, nodes, seed));
}

struct DraftHeader {
  std::uint32_t size;
  std::uint32_t width;
  Node start;
  Node goal;
  std::uint32_t tried;
};

DraftHeader header(const Handle& handle) {
  const Draft& draft = *handle.draft;
  return {.size = draft.size(),
          .width = draft.width,
          .start = draft.start,
          .goal = draft.goal,
          .tried = handle.tried};
}

} // namespace

EMSCRIPTEN_BINDINGS(generate) {
  emscripten::value_object<DraftHeader>("DraftHeader")
      .field("size", &DraftHeader::size)
      .field("width", &DraftHeader::width)
      .field("start", &DraftHeader::start)
      .field("goal", &DraftHeader::goal)
      .field("tried", &DraftHeader::tried);
  emscripten::class_<Handle>("DraftHandle")
      .function(
          "error", +[](const Handle& handle) { return error_of(handle.draft); })
      .function("header", &header)
      .function(
          "cells", +[](const Handle& handle) { return handle.draft->cells; })
      .function(
          "positions", +[](const Handle& handle) { return view(handle.draft->positions); })
      .function(
          "edges", +[](const Handle& handle) { return view(handle.draft->edges); })
      .function("estimates", +[](const Handle& handle) { return view(handle.draft->estimates); });
  emscripten::function("generateGrid", &make_grid);
  emscripten::function("generateGraph", &make_graph);
  emscripten::function("letterName", &letter_name);
}

} // namespace wayfront::bindings
