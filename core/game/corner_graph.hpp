// A grid whose open cells all cost the same, as a graph of the cells at the corners of its walls.
//
// A cheapest path need bend only at such a corner. Two corners are linked if every shortest way between them
// over open ground is free of walls and of other corners. This is the simple subgoal graph of Uras, Koenig
// and Hernández, here for every rule of movement, and mended after an edit.
#pragma once

#include "game/cell_search.hpp"
#include "game/turns.hpp"

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <vector>

namespace wayfront::game {

class CornerGraph {
public:
  enum class Unfit : std::uint8_t {
    too_large,
    /// Long slanting walls face one another, so each corner has many links. Jump Point Search is quicker
    /// there.
    too_dense,
  };
  /// The regions must be fresh from a survey.
  static std::expected<std::unique_ptr<CornerGraph>, Unfit> make(const Cells& cells, Regions& regions,
                                                                 Explorer& explorer, std::size_t most_bytes);
  explicit CornerGraph(const Cells& cells);

  /// One before and one after a cell becomes a wall or ceases to be one.
  void before_toggle(Point cell);
  void after_toggle(Point cell);

  /// Catches up with the edits, or goes part of the way. `search` may be used only once this has given true.
  bool mend();

  /// As the searches of cell_search.hpp. `go_directly` must have failed.
  bool search(Ends ends, Explorer& explorer, Waypoints& waypoints);

private:
  struct Link {
    Node to : 28;
    Node bearing : 4;
    Stretch stretch;
  };
  struct Corner {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint32_t first_link = 0;
    std::uint16_t link_count = 0;
    /// Those of its links.
    BearingSet bearings = 0;
    /// During a search: those that may follow its best route so far.
    BearingSet onward = 0;
    DirectionSet open_around = 0;
    bool is_stale : 1 = false;
    /// During a search: it is linked to the goal.
    bool is_way_in : 1 = false;

    [[nodiscard]] Point cell() const { return {x, y}; }
  };
  /// A link that makes a cheaper route.
  struct Offer {
    Link link;
    double g;
    double key;
    BearingSet onward;
  };
  struct View;

  [[nodiscard]] bool is_corner(Point cell) const;
  [[nodiscard]] std::span<const Link> links_of(Node corner) const {
    return {links_.data() + corners_[corner].first_link, corners_[corner].link_count};
  }
  /// Calls `visit(cell)` for each corner that an open cell is linked to.
  void sweep(Point from, const auto& visit) const;
  void append_links(Point from, std::vector<Link>& links) const;
  /// Marks the ways in.
  Landmarks::Target aim_at(Point goal);
  Node add_corner(Point cell);
  void link(Node corner);
  void mark_stale(Node corner);
  /// Marks each corner with a link that passes the cell or a neighbour of it.
  void mark_stale_around(Point cell);
  void drop_unused_links();

  const Cells* cells_;
  /// Its scans stop at corners.
  JumpTable table_;
  Turns turns_;
  /// By node of the grid, or `no_node`.
  std::vector<Node> corner_at_;
  std::vector<Corner> corners_;
  std::vector<Link> links_;
  std::size_t unused_links_ = 0;
  std::vector<Node> unused_corners_;
  /// Those whose links may be out of date.
  std::vector<Node> stale_;
  std::optional<Landmarks> landmarks_;
  std::vector<Link> ways_out_;
  std::vector<Link> ways_in_;
  /// Room for any one list of links.
  std::vector<Offer> offers_;
};

} // namespace wayfront::game
