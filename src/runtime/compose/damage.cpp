#include "runtime/compose/damage.hpp"

namespace texelfit {

Damage::Damage(Size size)
    : size_(size), tiles_(tiles_touching(Rect::of(size)).size()), boxes_(tiles_.area()) {}

void Damage::add(Rect area) {
  area = area.intersect(Rect::of(size_));
  const Rect tiles = tiles_touching(area);
  for (int row = tiles.y; row < tiles.bottom(); ++row) {
    for (int column = tiles.x; column < tiles.right(); ++column) {
      Rect& box = boxes_[row * tiles_.width + column];
      box = bounding(box, area.intersect(texels_of_tile(column, row)));
    }
  }
}

std::vector<Rect> Damage::runs(int most_tiles) const {
  std::vector<Rect> found;
  for (const Rect& box : boxes_) {
    if (box.empty()) continue;
    if (!found.empty()) {
      Rect& run = found.back();
      if (run.right() == box.x && run.y == box.y && run.height == box.height &&
          run.width + box.width <= most_tiles * kTileWidth) {
        run.width += box.width;
        continue;
      }
    }
    found.push_back(box);
  }
  return found;
}

std::vector<Rect> Damage::rectangles() const {
  std::vector<Rect> found;
  // For each column of tiles, one past the index of the latest rectangle that starts in it.
  std::vector<size_t> latest(tiles_.width);
  for (const Rect& run : runs(tiles_.width)) {
    size_t& slot = latest[run.x / kTileWidth];
    if (slot != 0) {
      Rect& above = found[slot - 1];
      if (above.x == run.x && above.width == run.width && above.bottom() == run.y) {
        above.height += run.height;
        continue;
      }
    }
    found.push_back(run);
    slot = found.size();
  }
  return found;
}

}  // namespace texelfit
