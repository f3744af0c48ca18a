#include "kinds/small_maps.hpp"

#include <utility>

namespace wayfront {
namespace {

bool drop_cells(Draft& grid, std::uint32_t line, bool column) {
  std::string kept;
  const Draft whole = grid;
  for (Node cell = 0; cell < whole.size(); ++cell) {
    const bool dropped = (column ? cell % whole.width : cell / whole.width) == line;
    if (dropped && (cell == whole.start || cell == whole.goal)) return false;
    if (cell == whole.start) grid.start = static_cast<Node>(kept.size());
    if (cell == whole.goal) grid.goal = static_cast<Node>(kept.size());
    if (!dropped) kept += whole.cells[cell];
  }
  grid.cells = kept;
  grid.width -= column ? 1 : 0;
  return kept.size() < whole.cells.size();
}

bool drop_row(Draft& grid, std::uint32_t row) { return drop_cells(grid, row, false); }
bool drop_column(Draft& grid, std::uint32_t column) { return drop_cells(grid, column, true); }
bool clear_cell(Draft& grid, Node cell) {
  return cell < grid.size() && std::exchange(grid.cells[cell], '.') != '.';
}

class SmallGrids final : public SmallMaps {
public:
  explicit SmallGrids(const Grid& model) : is_muddy_(!model.is_uniform()) {}

  [[nodiscard]] Draft suspect(const Plan& /*model*/, bool harder, Random& random) const override {
    return random_grid(12 + random.below(50), harder, random);
  }

  [[nodiscard]] std::optional<Draft> exercise(const Plan& model, std::uint32_t steps, std::uint32_t attempt,
                                              Random& random) const override {
    const std::uint32_t room = model.options.goals.empty() ? 0 : steps + attempt / 12;
    Draft grid = random_grid(steps + 12 + room, is_muddy_, random);
    // A student's map stands in for the model after a reload, so it must be of the very same sort.
    if (is_muddy_ && grid.cells.find_first_not_of(".#") == std::string::npos) return std::nullopt;
    return grid;
  }

  [[nodiscard]] std::span<const Shrinker> shrinkers() const override {
    static constexpr std::array<Shrinker, 3> all{drop_row, drop_column, clear_cell};
    return all;
  }

  [[nodiscard]] Result<Map> map_of(const Draft& draft) const override {
    return Grid::make(draft.cells, draft.width).transform([](Grid&& grid) { return Map(std::move(grid)); });
  }

private:
  /// Of about `size` cells.
  static Draft random_grid(std::uint32_t size, bool muddy, Random& random) {
    Draft grid{.width = 3};
    while (2 * grid.width * grid.width < 3 * size) ++grid.width;
    grid.cells.resize(std::size_t{grid.width} * ((size + grid.width - 1) / grid.width), '.');
    for (char& cell : grid.cells) {
      if (random.chance(22))
        cell = '#';
      else if (muddy && random.chance(35))
        cell = static_cast<char>('2' + random.below(4));
    }
    choose_ends(grid, random);
    grid.cells[grid.start] = grid.cells[grid.goal] = '.';
    return grid;
  }

  bool is_muddy_;
};

} // namespace

std::unique_ptr<SmallMaps> small_grids(const Grid& model) { return std::make_unique<SmallGrids>(model); }

} // namespace wayfront
