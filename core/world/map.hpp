// A world of any kind, shared by all the searches on it. Copies are cheap.
#pragma once

#include "world/graph.hpp"
#include "world/grid.hpp"
#include "world/world.hpp"

namespace wayfront {

class Map {
public:
  Map() = default;
  explicit Map(std::shared_ptr<const World> world) : world_(std::move(world)) {}
  explicit Map(Grid grid);
  explicit Map(Graph graph);

  [[nodiscard]] const World& world() const { return *world_; }

  // The commonest questions. world.hpp says what they mean.
  [[nodiscard]] WorldKind kind() const { return world_->kind(); }
  [[nodiscard]] std::uint32_t size() const { return world_->size(); }
  [[nodiscard]] Unit unit() const { return world_->unit(); }
  [[nodiscard]] Cost cost_bound() const { return world_->cost_bound(); }
  [[nodiscard]] bool is_wall(Node node) const { return world_->is_wall(node); }
  [[nodiscard]] std::string label(Node node) const { return label_of(world_->place_of(node)); }
  [[nodiscard]] const Grid* grid() const { return world_->grid(); }
  [[nodiscard]] const Graph* graph() const { return world_->graph(); }
  [[nodiscard]] const Tour* tour() const { return world_->tour(); }
  [[nodiscard]] bool has_negative_cost() const {
    return graph() != nullptr && graph()->first_negative_edge();
  }

private:
  std::shared_ptr<const World> world_;
};

} // namespace wayfront
