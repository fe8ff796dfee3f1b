#include "bake/plan/packed_pass.hpp"

#include <algorithm>
#include <optional>

namespace texelfit {
namespace {

constexpr size_t kMasksInCell = 4;

size_t texels_in(Rect area) {
  return area.size().area();
}

/// Seeds each cell with the largest mask left, and adds those that leave the least of it blank.
std::vector<Cell> mask_cells(const Slots& slots, std::vector<size_t> masks) {
  std::vector<Cell> cells;
  while (!masks.empty()) {
    Cell& cell = cells.emplace_back(Cell{.holds_masks = true});
    while (!masks.empty() && cell.slots.size() < kMasksInCell) {
      const auto next = std::ranges::min_element(masks, {}, [&](size_t mask) {
        const Rect area = slots[mask].area();
        const size_t room = cell.slots.empty() ? SIZE_MAX : texels_in(bounding(cell.area, area));
        return room - texels_in(area);
      });
      cell.area = bounding(cell.area, slots[*next].area());
      cell.slots.push_back(*next);
      masks.erase(next);
    }
  }
  return cells;
}

std::vector<Cell> cells_for(const Slots& slots, Size canvas) {
  std::vector<Cell> cells;
  std::vector<size_t> masks;
  for (size_t index = 0; index < slots.size(); ++index) {
    if (slots[index].is_mask()) {
      masks.push_back(index);
    } else {
      cells.push_back({.slots = {index}, .area = slots[index].area()});
    }
  }
  for (Cell& cell : mask_cells(slots, std::move(masks))) cells.push_back(std::move(cell));
  for (Cell& cell : cells) {
    cell.area = (cell.area.empty() ? Rect{} : cell.area).grown(1).intersect(Rect::of(canvas));
  }
  // Shelves fill best from the tallest down.
  std::ranges::sort(
      cells, {}, [](const Cell& cell) { return std::pair(-cell.area.height, cell.slots.front()); });
  return cells;
}

/// Rows of rectangles in a page of fixed width.
class Shelves {
 public:
  Shelves(int width, int height) : limit_{width, height} {}

  std::optional<Offset> place(Size size) {
    auto shelf = std::ranges::find_if(shelves_, [&](Rect row) {
      return size.height <= row.height && row.width + size.width <= limit_.width;
    });
    if (shelf == shelves_.end()) {
      if (size.width > limit_.width || used_.height + size.height > limit_.height) return {};
      shelf = shelves_.insert(shelf, {0, used_.height, 0, size.height});
      used_.height += size.height;
    }
    const Offset corner{shelf->width, shelf->y};
    shelf->width += size.width;
    used_.width = std::max(used_.width, shelf->width);
    return corner;
  }

  /// In whole blocks, so that it can be compressed later.
  Size size() const { return {round_up(used_.width, 4), round_up(used_.height, 4)}; }

 private:
  Size limit_;
  Size used_;
  std::vector<Rect> shelves_;
};

size_t option_count(const Pass& pass, const Cell& cell) {
  return pass.slots[cell.slots.front()].options.size();
}

struct Atlas {
  Size size;
  std::vector<Cell> placed;
  std::vector<Cell> left_over;
};

/// A cell's options all go in, or none does.
Atlas fill_atlas(const Pass& pass, const std::vector<Cell>& cells, Shelves shelves) {
  Atlas atlas;
  for (const Cell& cell : cells) {
    Shelves trial = shelves;
    std::vector<Offset> places;
    while (places.size() < option_count(pass, cell)) {
      const std::optional<Offset> place = trial.place(cell.area.size());
      if (!place) break;
      places.push_back(*place);
    }
    if (places.size() == option_count(pass, cell)) {
      shelves = std::move(trial);
      atlas.placed.emplace_back(cell).places = std::move(places);
    } else {
      atlas.left_over.push_back(cell);
    }
  }
  atlas.size = shelves.size();
  return atlas;
}

/// Of several widths, the one that takes the most cells, and then has the fewest texels.
Atlas tightest_atlas(const Pass& pass, const std::vector<Cell>& cells, int page_side) {
  const auto cost = [](const Atlas& atlas) {
    return std::pair(atlas.left_over.size(), atlas.size.area());
  };
  const int side = page_side / 4 * 4;
  Atlas best = fill_atlas(pass, cells, {side, side});
  for (int width = side * 7 / 8; width > 0; width = width * 7 / 8) {
    Atlas atlas = fill_atlas(pass, cells, {width, side});
    if (atlas.left_over.size() > best.left_over.size()) break;
    if (cost(atlas) <= cost(best)) best = std::move(atlas);
  }
  return best;
}

void add_own_sheet(Pass& pass, Cell cell) {
  cell.sheet = pass.sheets.size();
  pass.sheets.push_back({cell.area.size(), option_count(pass, cell)});
  pass.cells.push_back(std::move(cell));
}

void add_atlases(Pass& pass, std::vector<Cell> cells, int page_side) {
  while (cells.size() > 1) {
    Atlas atlas = tightest_atlas(pass, cells, page_side);
    if (atlas.placed.empty()) break;
    if (atlas.placed.size() == 1) {
      // Alone, it changes option by binding, which takes no uniform.
      atlas.placed.front().places = {{}};
      add_own_sheet(pass, atlas.placed.front());
    } else {
      for (const Cell& cell : atlas.placed)
        pass.cells.emplace_back(cell).sheet = pass.sheets.size();
      pass.sheets.push_back({atlas.size});
    }
    cells = std::move(atlas.left_over);
  }
  for (const Cell& cell : cells) add_own_sheet(pass, cell);
}

}  // namespace

Pass packed_pass(const Slots& slots, Size canvas, int samplers, int page_side) {
  const std::vector<Cell> cells = cells_for(slots, canvas);

  // A sheet that is the whole canvas needs no arithmetic before its fetch, and can have mips.
  Pass roomy{slots};
  std::vector<Cell> small;
  for (Cell cell : cells) {
    if (2 * texels_in(cell.area) < canvas.area()) {
      small.push_back(std::move(cell));
    } else {
      cell.area = Rect::of(canvas);
      add_own_sheet(roomy, std::move(cell));
    }
  }
  add_atlases(roomy, std::move(small), page_side);
  if (roomy.samplers() <= samplers) return roomy;

  Pass tight{slots};
  add_atlases(tight, cells, page_side);
  return tight;
}

}  // namespace texelfit
