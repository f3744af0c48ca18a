#include "generate/grids.hpp"

#include "errors/maps.hpp"
#include "limits.hpp"
#include "random.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>
#include <vector>

namespace wayfront {
namespace {

constexpr char open = '.';
constexpr char wall = '#';

struct Point {
  int x;
  int y;
};
constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

struct Sheet {
  int width;
  int height;
  std::string cells;

  [[nodiscard]] std::uint32_t index(int x, int y) const { return static_cast<std::uint32_t>(y * width + x); }
  [[nodiscard]] Point point(std::uint32_t cell) const {
    return {static_cast<int>(cell) % width, static_cast<int>(cell) / width};
  }
  [[nodiscard]] bool holds(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
  [[nodiscard]] bool interior(int x, int y) const {
    return x > 0 && y > 0 && x < width - 1 && y < height - 1;
  }
  char& at(int x, int y) { return cells[index(x, y)]; }
};

int below(Random& random, int bound) {
  return static_cast<int>(random.below(static_cast<std::uint32_t>(bound)));
}

// Mazes have their junctions at odd coordinates, and a wall or a passage between each two.

/// Opens the way from a junction to a random neighbour that is `beyond`. False if there is none.
bool dig(Sheet& sheet, Point& from, char beyond, Random& random) {
  std::array<Point, 4> choices{};
  std::uint32_t count = 0;
  for (const Point side : sides) {
    const Point to{from.x + 2 * side.x, from.y + 2 * side.y};
    if (sheet.interior(to.x, to.y) && sheet.at(to.x, to.y) == beyond &&
        sheet.at(from.x + side.x, from.y + side.y) == wall)
      choices[count++] = side;
  }
  if (count == 0) return false;
  const Point side = choices[random.below(count)];
  sheet.at(from.x + side.x, from.y + side.y) = open;
  from = {from.x + 2 * side.x, from.y + 2 * side.y};
  sheet.at(from.x, from.y) = open;
  return true;
}

void carve_maze(Sheet& sheet, Random& random) {
  sheet.at(1, 1) = open;
  std::vector<std::uint32_t> trail{sheet.index(1, 1)};
  while (!trail.empty()) {
    Point here = sheet.point(trail.back());
    if (dig(sheet, here, wall, random))
      trail.push_back(sheet.index(here.x, here.y));
    else
      trail.pop_back();
  }
}

void open_dead_ends(Sheet& sheet, Random& random) {
  for (int y = 1; y < sheet.height - 1; y += 2) {
    for (int x = 1; x < sheet.width - 1; x += 2) {
      int exits = 0;
      for (const Point side : sides) exits += sheet.at(x + side.x, y + side.y) == open ? 1 : 0;
      Point here{x, y};
      if (exits == 1) dig(sheet, here, open, random);
    }
  }
}

void fill_border(Sheet& sheet) {
  for (int y = 0; y < sheet.height; ++y)
    for (int x = 0; x < sheet.width; ++x)
      if (!sheet.interior(x, y)) sheet.at(x, y) = wall;
}

/// Walls stand on even coordinates and doors on odd ones, so no later wall can block a door.
void divide_into_rooms(Sheet& sheet, Random& random) {
  struct Room {
    std::array<int, 2> corner; // of its walls, by axis
    std::array<int, 2> span;   // from wall to wall
  };
  const int narrowest = std::clamp(std::max(sheet.width, sheet.height) / 32 * 2, 4, 16);
  std::ranges::fill(sheet.cells, open);
  fill_border(sheet);
  std::vector<Room> rooms{{{0, 0}, {sheet.width - 1, sheet.height - 1}}};
  for (bool whole = true; !rooms.empty(); whole = false) {
    Room near = rooms.back();
    rooms.pop_back();
    const std::size_t cut = near.span[0] >= near.span[1] ? 0 : 1;
    const std::size_t along = 1 - cut;
    if (near.span[cut] < (whole ? 2 : 3) * narrowest) continue;
    const int offset = narrowest + 2 * below(random, (near.span[cut] - 2 * narrowest) / 2 + 1);
    const auto paint = [&](int step, char letter) {
      std::array<int, 2> place = near.corner;
      place[cut] += offset;
      place[along] += step;
      sheet.at(place[0], place[1]) = letter;
    };
    for (int step = 1; step < near.span[along]; ++step) paint(step, wall);
    for (int doors = 1 + near.span[along] / (3 * narrowest); doors > 0; --doors)
      paint(1 + 2 * below(random, near.span[along] / 2), open);
    Room far = near;
    far.corner[cut] += offset;
    far.span[cut] -= offset;
    near.span[cut] = offset;
    rooms.push_back(near);
    rooms.push_back(far);
  }
}

/// Each cell becomes what most of the nine around it are.
void smooth(Sheet& sheet) {
  const Sheet before = sheet;
  for (int y = 0; y < sheet.height; ++y) {
    const auto column = [&](int x) {
      int walls = 0;
      for (const int row : {std::max(y - 1, 0), y, std::min(y + 1, sheet.height - 1)})
        walls += before.cells[before.index(std::min(x, sheet.width - 1), row)] == wall ? 1 : 0;
      return walls;
    };
    int left = column(0);
    int middle = left;
    for (int x = 0; x < sheet.width; ++x) {
      const int right = column(x + 1);
      sheet.at(x, y) = left + middle + right >= 5 ? wall : open;
      left = std::exchange(middle, right);
    }
  }
}

/// The cells of the largest part that straight moves join.
std::vector<std::uint32_t> largest_region(Sheet sheet) {
  std::vector<std::uint32_t> largest;
  std::vector<std::uint32_t> region;
  for (std::uint32_t first = 0; first < sheet.cells.size(); ++first) {
    if (std::exchange(sheet.cells[first], wall) == wall) continue;
    region.clear();
    region.push_back(first);
    for (std::size_t next = 0; next < region.size(); ++next) {
      const Point here = sheet.point(region[next]);
      for (const Point side : sides) {
        const Point to{here.x + side.x, here.y + side.y};
        if (sheet.holds(to.x, to.y) && std::exchange(sheet.at(to.x, to.y), wall) != wall)
          region.push_back(sheet.index(to.x, to.y));
      }
    }
    if (region.size() > largest.size()) largest.swap(region);
  }
  return largest;
}

/// Throws walls at random, and fewer each time until a third of the map hangs together.
void scatter_walls(Sheet& sheet, bool as_caves, Random& random) {
  for (std::uint32_t percent = as_caves ? 46 : 27;; --percent) {
    for (char& cell : sheet.cells) cell = random.chance(percent) ? wall : open;
    if (as_caves) {
      for (int pass = 0; pass < 3; ++pass) smooth(sheet);
      fill_border(sheet);
    }
    const std::vector<std::uint32_t> region = largest_region(sheet);
    if (region.size() * 3 < sheet.cells.size()) continue;
    std::ranges::fill(sheet.cells, wall);
    for (const std::uint32_t cell : region) sheet.cells[cell] = open;
    return;
  }
}

/// Value noise from 0 to 255, with a random height every `period` cells.
int noise(std::uint64_t seed, int x, int y, int period) {
  const auto height = [&](int right, int down) {
    const auto corner = static_cast<std::uint64_t>((y / period + down) * 8192 + x / period + right);
    return static_cast<int>(Random(seed + corner).below(256));
  };
  const auto blend = [period](int from, int to, int position) {
    const int part = position % period;
    return from + (to - from) * part * part * (3 * period - 2 * part) / (period * period * period);
  };
  return blend(blend(height(0, 0), height(1, 0), x), blend(height(0, 1), height(1, 1), x), y);
}

void raise_hills(Sheet& sheet, Random& random) {
  const int period = std::clamp(std::max(sheet.width, sheet.height) / 6, 4, 96);
  const std::uint64_t hills = random.next();
  const std::uint64_t bumps = random.next();
  for (int y = 0; y < sheet.height; ++y) {
    for (int x = 0; x < sheet.width; ++x) {
      const int height = (3 * noise(hills, x, y, period) + noise(bumps, x, y, period / 2)) / 4;
      // The lowest third is level, which leaves valleys worth a detour.
      const int cost = std::clamp((height - 80) / 15, 1, 9);
      sheet.at(x, y) = cost == 1 ? open : static_cast<char>('0' + cost);
    }
  }
}

std::uint32_t nearest_open(const Sheet& sheet, Point target, std::uint32_t other_than) {
  std::uint32_t nearest = 0;
  int least = std::numeric_limits<int>::max();
  for (int y = 0; y < sheet.height; ++y) {
    for (int x = 0; x < sheet.width; ++x) {
      const int distance = std::abs(x - target.x) + std::abs(y - target.y);
      const std::uint32_t cell = sheet.index(x, y);
      if (distance >= least || sheet.cells[cell] == wall || cell == other_than) continue;
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}

} // namespace

Result<Draft> generate_grid(GridKind kind, std::uint32_t width, std::uint32_t height, std::uint32_t seed) {
  if (std::min(width, height) < smallest_generated_side || std::max(width, height) > limits::grid_side)
    return fail(errors::generated_grid_size, smallest_generated_side, limits::grid_side, width, height);
  Random random(seed);
  Sheet sheet{static_cast<int>(width), static_cast<int>(height),
              std::string(std::size_t{width} * height, wall)};
  // Walled maps run from corner to corner. Open ones leave room for a search to spread around each end.
  Point margin{1, 1};
  switch (kind) {
  case GridKind::maze:
  case GridKind::braided:
    carve_maze(sheet, random);
    if (kind == GridKind::braided) open_dead_ends(sheet, random);
    break;
  case GridKind::rooms:
    divide_into_rooms(sheet, random);
    margin = {2, 2};
    break;
  case GridKind::caves:
  case GridKind::scatter:
  case GridKind::terrain:
    if (kind == GridKind::terrain)
      raise_hills(sheet, random);
    else
      scatter_walls(sheet, kind == GridKind::caves, random);
    margin = {sheet.width / 8, sheet.height / 4};
    break;
  }
  const std::uint32_t start = nearest_open(sheet, margin, width * height);
  const std::uint32_t goal =
      nearest_open(sheet, {sheet.width - 1 - margin.x, sheet.height - 1 - margin.y}, start);
  return Draft{.cells = std::move(sheet.cells), .width = width, .start = start, .goal = goal};
}

} // namespace wayfront
