// The searches that need no graph but the grid.
#pragma once

#include "game/landmarks.hpp"
#include "game/regions.hpp"
#include "world/jump_table.hpp"

#include <cstdint>
#include <span>

namespace wayfront::game {

struct Ends {
  Point start;
  Point goal;
};

// Both ends must be open. Each search gives false if there is no route, and else fills the empty `waypoints`.

/// Tries only the way with one bend, which is a cheapest one where all open cells cost the same.
bool go_directly(const Cells& cells, const JumpTable& table, Ends ends, Waypoints& waypoints);

/// Jump Point Search, where all open cells cost the same.
bool search_jumps(const Cells& cells, const JumpTable& table, Ends ends, Explorer& explorer,
                  Waypoints& waypoints);

/// A*. The landmarks, which may be null, must be mended.
bool search_cells(const Cells& cells, const Landmarks* landmarks, Ends ends, Explorer& explorer,
                  Waypoints& waypoints);

/// Every cell's cost of walking to the goal and the index of its next cell, row by row.
void fill_field(const Cells& cells, Point goal, Explorer& explorer, std::span<double> costs,
                std::span<std::int32_t> next);

/// The regions must be fresh from a survey.
Landmarks landmarks_of_cells(const Cells& cells, Regions& regions, Explorer& explorer);
bool mend_landmarks_of_cells(const Cells& cells, Landmarks& landmarks);

} // namespace wayfront::game
