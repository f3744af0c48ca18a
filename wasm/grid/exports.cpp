// The grid for games as plain functions, which are smaller and quicker to call than embind's.
// web/grid/wasm.ts declares the same, and web/grid/index.ts checks every argument.
#include "game/game_grid.hpp"

#include <cstdint>
#include <cstdlib>
#include <emscripten/emscripten.h>

using wayfront::game::GameGrid;

namespace {

struct RouteRecord {
  double cost;
  wayfront::game::Outcome outcome;
  const wayfront::Point* path;
  std::uint32_t length;
};

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void* allocate(std::size_t bytes) { return ::operator new(bytes); }
EMSCRIPTEN_KEEPALIVE void release(void* memory) { ::operator delete(memory); }

EMSCRIPTEN_KEEPALIVE GameGrid* create(int width, int height, const double* costs, bool diagonals, int corners,
                                      double diagonal_cost) {
  const wayfront::Rules rules{.diagonals = diagonals,
                              .corners = static_cast<wayfront::Corners>(corners),
                              .diagonal_cost = diagonal_cost};
  return new GameGrid(width, height, rules, {costs, static_cast<std::size_t>(width * height)});
}
EMSCRIPTEN_KEEPALIVE void destroy(GameGrid* grid) { delete grid; }

EMSCRIPTEN_KEEPALIVE double get(const GameGrid* grid, int x, int y) { return grid->get({x, y}); }
EMSCRIPTEN_KEEPALIVE void set(GameGrid* grid, int x, int y, double cost) { grid->set({x, y}, cost); }
EMSCRIPTEN_KEEPALIVE void prepare(GameGrid* grid) { grid->prepare(); }

EMSCRIPTEN_KEEPALIVE const RouteRecord* route(GameGrid* grid, int x, int y, int goal_x, int goal_y,
                                              bool or_nearest) {
  static RouteRecord record;
  const auto [outcome, cost, path] = grid->route({.start = {x, y}, .goal = {goal_x, goal_y}}, or_nearest);
  record = {.cost = cost,
            .outcome = outcome,
            .path = path.data(),
            .length = static_cast<std::uint32_t>(path.size())};
  return &record;
}

EMSCRIPTEN_KEEPALIVE void field(GameGrid* grid, int x, int y, double* costs, std::int32_t* next,
                                std::size_t cells) {
  grid->field({x, y}, {costs, cells}, {next, cells});
}
}
