#include "game/corner_graph.hpp"

#include "spaces/jumps.hpp"

#include <algorithm>
#include <utility>

namespace wayfront::game {
namespace {

using Openings = JumpTable::Openings;

/// The cells that touch a wall's corner diagonally.
std::uint64_t off_corners(const Openings& line, const Openings& side) {
  return side.here & ((line.ahead & ~side.ahead) | (line.behind & ~side.behind));
}

/// The cells beside the end of a wall, which is where a path bends if it may cut corners.
std::uint64_t beside_ends(const Openings& line, const Openings& side) {
  return (side.ahead & ~(side.here & line.ahead)) | (side.behind & ~(side.here & line.behind));
}

void for_each_near(const Cells& cells, Point cell, const auto& visit) {
  for (int y = std::max(cell.y - 1, 0); y <= std::min(cell.y + 1, cells.height() - 1); ++y)
    for (int x = std::max(cell.x - 1, 0); x <= std::min(cell.x + 1, cells.width() - 1); ++x)
      visit(Point{x, y});
}

/// Room for what edits add, so that the first of them does not copy everything.
std::size_t with_room(std::size_t count) { return count + (count / 16) + 16; }

} // namespace

/// The graph as `Landmarks` reads it.
struct CornerGraph::View {
  const CornerGraph* graph;
  Regions* regions;

  [[nodiscard]] Node size() const { return static_cast<Node>(graph->corners_.size()); }
  [[nodiscard]] double step() const { return graph->cells_->step_weight(0); }
  [[nodiscard]] std::uint32_t region(Node corner) const {
    return regions->of(graph->cells_->node(graph->corners_[corner].cell()));
  }
  void for_each_node(const auto& visit) const {
    for (Node corner = 0; corner < size(); ++corner) visit(corner);
  }
  [[gnu::always_inline]] void for_each_link(Node corner, const auto& visit) const {
    for (const Link link : graph->links_of(corner)) {
      const double weight = graph->cells_->weight(link.stretch);
      visit(link.to, weight, weight);
    }
  }
  [[gnu::always_inline]] void for_each_gain(const Explorer& explorer, Node corner, const auto& g_by,
                                            const auto& visit) const {
    for_each_link(corner, [&] [[gnu::always_inline]] (Node neighbour, double there, double back) {
      if (const double g = g_by(there, back); explorer.is_improved_by(neighbour, g)) visit(neighbour, g);
    });
  }
};

[[gnu::always_inline]] inline void CornerGraph::sweep(Point from, const auto& visit) const {
  const Prunings& prunings = prunings_under(cells_->rules());
  // Gives how many cells that way are neither wall nor corner, up to `room`.
  const auto look = [&] [[gnu::always_inline]] (Point cell, Direction way, JumpTable::Cursor cursor,
                                                int room) {
    if (room == 0) return 0;
    const JumpTable::Stop stop = table_.scan(cursor);
    if (stop.distance > room) return room;
    if (!stop.is_wall) visit(cell + (steps[way] * stop.distance));
    return stop.distance - 1;
  };
  // The straight directions come first, and a direction that branches has only straight ones as branches.
  const unsigned headings = cells_->legal(cells_->node(from));
  const unsigned branching = cells_->rules().diagonals ? 0xF0U : 0b0101U;
  std::array<int, straight_directions> rooms{};
  for_each_direction(headings & ~branching, [&](Direction way) {
    rooms[way] = look(from, way, table_.cursor(from, way), std::numeric_limits<int>::max());
  });
  for_each_direction(headings & branching, [&](Direction heading) {
    const Direction left = prunings[heading].sides[0].branch;
    const Direction right = prunings[heading].sides[1].branch;
    const Point step = steps[heading];
    const int left_stride = table_.stride(step, left);
    const int right_stride = table_.stride(step, right);
    JumpTable::Cursor leftward = table_.cursor(from, left);
    JumpTable::Cursor rightward = table_.cursor(from, right);
    int left_room = rooms[left];
    int right_room = rooms[right];
    Point here = from;
    for (Node node = cells_->node(from); contains(cells_->legal(node), heading);
         node += cells_->offset(heading)) {
      here = here + step;
      leftward += left_stride;
      rightward += right_stride;
      if (table_.stops_at(leftward)) return visit(here);
      left_room = look(here, left, leftward, left_room);
      right_room = look(here, right, rightward, right_room);
    }
  });
}

CornerGraph::CornerGraph(const Cells& cells)
    : cells_(&cells), table_(cells.width(), cells.height(), cells.cuts_corners() ? beside_ends : off_corners,
                             [&](Point cell) { return !cells.is_wall(cells.node(cell)); }),
      turns_(cells) {}

std::expected<std::unique_ptr<CornerGraph>, CornerGraph::Unfit>
CornerGraph::make(const Cells& cells, Regions& regions, Explorer& explorer, std::size_t most_bytes) {
  auto graph = std::make_unique<CornerGraph>(cells);
  // By squares, so that corners which are near on the grid are near in memory.
  const auto for_each_corner = [&](const auto& visit) {
    constexpr int side = 16;
    for (int top = 0; top < cells.height(); top += side)
      for (int left = 0; left < cells.width(); left += side)
        for (int y = top; y < std::min(top + side, cells.height()); ++y)
          for (int x = left; x < std::min(left + side, cells.width()); ++x)
            if (graph->is_corner({x, y})) visit(Point{x, y});
  };
  std::size_t corners = 0;
  std::size_t links = 0;
  for_each_corner([&](Point cell) {
    ++corners;
    graph->sweep(cell, [&](Point) { ++links; });
  });
  const std::uint64_t bytes = (std::uint64_t{cells.size()} * (sizeof(Node) + 1)) +
                              (std::uint64_t{with_room(corners)} * (sizeof(Corner) + sizeof(Distances) + 1)) +
                              (std::uint64_t{with_room(links)} * sizeof(Link));
  constexpr std::size_t most_links_for_a_corner = 32;
  if (links > most_links_for_a_corner * corners) return std::unexpected(Unfit::too_dense);
  if (bytes > most_bytes) return std::unexpected(Unfit::too_large);

  graph->corner_at_.resize(cells.size(), no_node);
  graph->corners_.reserve(with_room(corners));
  graph->links_.reserve(with_room(links));
  for_each_corner([&](Point cell) { graph->add_corner(cell); });
  for (Node corner = 0; corner < corners; ++corner) graph->link(corner);
  graph->landmarks_.emplace(View{.graph = graph.get(), .regions = &regions}, with_room(corners),
                            regions.count(), explorer);
  return graph;
}

bool CornerGraph::is_corner(Point cell) const {
  constexpr Direction east = 1;
  return table_.stops_at(table_.cursor(cell, east)) && !cells_->is_wall(cells_->node(cell));
}

void CornerGraph::append_links(Point from, std::vector<Link>& links) const {
  sweep(from, [&](Point cell) {
    links.push_back({.to = corner_at_[cells_->node(cell)],
                     .bearing = turns_.bearing(cell - from),
                     .stretch = cells_->across(cell - from)});
  });
}

Node CornerGraph::add_corner(Point cell) {
  if (unused_corners_.empty()) {
    unused_corners_.push_back(static_cast<Node>(corners_.size()));
    corners_.emplace_back();
  }
  const Node corner = unused_corners_.back();
  unused_corners_.pop_back();
  corners_[corner].x = static_cast<std::int16_t>(cell.x);
  corners_[corner].y = static_cast<std::int16_t>(cell.y);
  return corner_at_[cells_->node(cell)] = corner;
}

void CornerGraph::link(Node corner) {
  Corner& own = corners_[corner];
  unused_links_ += own.link_count;
  own.first_link = static_cast<std::uint32_t>(links_.size());
  if (corner_at_[cells_->node(own.cell())] == corner) append_links(own.cell(), links_);
  own.link_count = static_cast<std::uint16_t>(links_.size() - own.first_link);
  own.open_around = cells_->open_around(cells_->node(own.cell()));
  own.bearings = 0;
  for (const Link link : links_of(corner)) own.bearings |= 1U << link.bearing;
}

void CornerGraph::mark_stale(Node corner) {
  if (!corners_[corner].is_stale) stale_.push_back(corner);
  corners_[corner].is_stale = true;
}

void CornerGraph::mark_stale_around(Point cell) {
  // A link that passes a cell is made of two stretches from that cell, and so a sweep finds both its ends.
  for_each_near(*cells_, cell, [&](Point near) {
    if (cells_->is_wall(cells_->node(near))) return;
    if (is_corner(near)) mark_stale(corner_at_[cells_->node(near)]);
    ways_out_.clear();
    append_links(near, ways_out_);
    for (const Link link : ways_out_) mark_stale(link.to);
  });
}

void CornerGraph::before_toggle(Point cell) { mark_stale_around(cell); }

void CornerGraph::after_toggle(Point cell) {
  table_.toggle(cell);
  for_each_near(*cells_, cell, [&](Point near) {
    Node& corner = corner_at_[cells_->node(near)];
    if (corner == no_node && is_corner(near))
      landmarks_->forget(add_corner(near));
    else if (corner != no_node && !is_corner(near))
      unused_corners_.push_back(std::exchange(corner, no_node));
  });
  mark_stale_around(cell);
}

void CornerGraph::drop_unused_links() {
  std::vector<Link> kept;
  kept.reserve(with_room(links_.size() - unused_links_));
  for (Node corner = 0; corner < corners_.size(); ++corner) {
    const std::span<const Link> links = links_of(corner);
    corners_[corner].first_link = static_cast<std::uint32_t>(kept.size());
    for (const Link link : links) kept.push_back(link);
  }
  links_ = std::move(kept);
  unused_links_ = 0;
}

bool CornerGraph::mend() {
  for (const Node corner : stale_) {
    corners_[corner].is_stale = false;
    link(corner);
    landmarks_->note(corner);
  }
  stale_.clear();
  if (unused_links_ > corners_.size() + (links_.size() / 4)) drop_unused_links();
  return landmarks_->mend(View{.graph = this, .regions = nullptr},
                          1024 + static_cast<std::uint32_t>(corners_.size()));
}

Landmarks::Target CornerGraph::aim_at(Point goal) {
  const bool is_at_corner = is_corner(goal);
  ways_in_.clear();
  if (is_at_corner)
    ways_in_.push_back({.to = corner_at_[cells_->node(goal)]});
  else
    append_links(goal, ways_in_);
  Landmarks::Target target;
  for (const Link way : ways_in_) {
    Corner& corner = corners_[way.to];
    corner.is_way_in = true;
    // If no link may follow on the way back, only the start itself can use this way in.
    if (is_at_corner || (turns_.after(way.bearing, corner.open_around) & corner.bearings) != 0)
      landmarks_->add_way_in(target, way.to, cells_->weight(way.stretch));
  }
  return target;
}

bool CornerGraph::search(Ends ends, Explorer& explorer, Waypoints& waypoints) {
  const Cells& cells = *cells_;
  const Landmarks& landmarks = *landmarks_;
  const Landmarks::Target target = aim_at(ends.goal);
  // In passes with no branch, so that the processor can fetch many corners at once.
  const auto follow = [&] [[gnu::always_inline]] (std::span<const Link> links, unsigned bearings, Node from,
                                                  double g) {
    if (offers_.size() < links.size()) offers_.resize(links.size());
    Offer* end = offers_.data();
    for (const Link& link : links) {
      end->link = link;
      end += (bearings >> link.bearing) & 1U;
    }
    const std::span allowed(offers_.data(), end);
    end = offers_.data();
    for (const Offer& offer : allowed) {
      const Link link = offer.link;
      const Corner& to = corners_[link.to];
      const double offered = g + cells.weight(link.stretch);
      const BearingSet onward = turns_.after(link.bearing, to.open_around) & to.bearings;
      end->link = link;
      end->g = offered;
      end->onward = onward;
      const unsigned leads_on = (onward != 0 ? 1U : 0U) | (to.is_way_in ? 1U : 0U);
      end += leads_on & (explorer.is_improved_by(link.to, offered) ? 1U : 0U);
    }
    const std::span offers(offers_.data(), end);
    for (Offer& offer : offers) {
      Corner& to = corners_[offer.link.to];
      to.onward = offer.onward;
      const double open_ground = cells.weight(cells.across(to.cell() - ends.goal));
      offer.key = offer.g + std::max(open_ground, to.is_way_in ? 0 : landmarks.bound(offer.link.to, target));
    }
    for (const Offer& offer : offers) explorer.reach(offer.link.to, from, offer.g, offer.key);
  };

  constexpr BearingSet any_bearing = 0xFFFF;
  explorer.begin_astar(cells.weight(cells.across(ends.start - ends.goal)), cells.step_weight(0));
  ways_out_.clear();
  append_links(ends.start, ways_out_);
  follow(ways_out_, any_bearing, no_node, 0);
  // The h of a way in is its true cost, so the first that is taken ends a cheapest route.
  const Node last = explorer.run([&] [[gnu::always_inline]] (Node corner, double g) {
    if (corners_[corner].is_way_in) return true;
    follow(links_of(corner), corners_[corner].onward, corner, g);
    return false;
  });
  for (const Link way : ways_in_) corners_[way.to].is_way_in = false;
  if (last == no_node) return false;
  waypoints.push_back(ends.goal);
  for (Node corner = last; corner != no_node; corner = explorer.parent(corner))
    waypoints.push_back(corners_[corner].cell());
  waypoints.push_back(ends.start);
  return true;
}

} // namespace wayfront::game
