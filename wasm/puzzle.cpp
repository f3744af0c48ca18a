// Sliding puzzles. A board crosses as its tiles, which the caller has checked.
#include "world/puzzle.hpp"
#include "handles.hpp"

#include <memory>
#include <vector>

namespace wayfront::bindings {
namespace {

Boards& boards_of(const MapHandle& handle) { return *handle.map->world().boards(); }

std::unique_ptr<MapHandle> make(std::uint32_t width, std::uint32_t height) {
  auto handle = std::make_unique<MapHandle>();
  handle->map = make_puzzle(width, height);
  return handle;
}

Node node_of(const MapHandle& handle, const Indices& tiles) {
  Boards& boards = boards_of(handle);
  return boards.table.node_of(boards.puzzle.board_of(copy(tiles)));
}

/// Empty if no board has that number.
Bytes tiles_at(const MapHandle& handle, Node node) {
  const auto& [puzzle, table] = boards_of(handle);
  if (node >= table.size()) return view(std::span<const std::uint8_t>());
  return view(std::span(table[node].tiles).first(puzzle.squares()));
}

void forget_from(const MapHandle& handle, Node first) { boards_of(handle).table.forget_from(first); }

/// The inversions, the rows, and 1 if the goal can be reached.
Indices parity(const MapHandle& handle, Node start, Node goal) {
  const auto& [puzzle, table] = boards_of(handle);
  const Parity found = puzzle.parity(table[start], table[goal]);
  return hand_over(std::vector{found.inversions, found.rows, found.is_reachable ? 1U : 0U});
}

Node shuffled(const MapHandle& handle, Node goal, std::uint32_t depth, std::uint32_t seed) {
  auto& [puzzle, table] = boards_of(handle);
  return table.node_of(puzzle.shuffled(table[goal], depth, seed));
}

/// Two for each square: what its tile adds to h for being there, and for linear conflicts.
Indices terms(const MapHandle& handle, Node node, Node goal, std::uint32_t estimate) {
  const auto& [puzzle, table] = boards_of(handle);
  const TileCosts costs(puzzle, table[goal], static_cast<Estimate>(estimate));
  Board::Squares conflicts{};
  costs.conflicts(table[node], &conflicts);
  std::vector<std::uint32_t> numbers;
  for (std::uint32_t square = 0; square < puzzle.squares(); ++square) {
    numbers.push_back(costs.own(table[node], square));
    numbers.push_back(conflicts[square]);
  }
  return hand_over(std::move(numbers));
}

} // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::function("makePuzzle", &make);
  emscripten::function("boardCount", +[](const MapHandle& handle) { return handle.map->size(); });
  emscripten::function("nodeOfBoard", &node_of);
  emscripten::function("tilesAt", &tiles_at);
  emscripten::function("forgetBoards", &forget_from);
  emscripten::function("boardParity", &parity);
  emscripten::function("shuffledBoard", &shuffled);
  emscripten::function("tileTerms", &terms);
}

} // namespace wayfront::bindings
