#include "bake/plan/pass.hpp"

#include <algorithm>
#include <array>

#include "runtime/image/bleed.hpp"

namespace texelfit {
namespace {

/// The texels under `cutout`, in a view of the canvas's `area`.
MutableImageView under(const Cutout& cutout, Rect area, MutableImageView view) {
  if (cutout.area.empty()) return {};
  return view.crop(
      {cutout.area.x - area.x, cutout.area.y - area.y, cutout.area.width, cutout.area.height});
}

void paint_masks(const Pass& pass, const Cell& cell, MutableImageView view) {
  constexpr std::array kChannels{&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a};
  for (size_t channel = 0; channel < cell.slots.size(); ++channel) {
    const Cutout& mask = *pass.slots[cell.slots[channel]].options.front();
    const MutableImageView target = under(mask, cell.area, view);
    for (int y = 0; y < target.height(); ++y) {
      for (int x = 0; x < target.width(); ++x) {
        target.at(x, y).*kChannels[channel] = mask.pixels.at(x, y).a;
      }
    }
  }
}

}  // namespace

int Pass::uniform_vectors() const {
  return static_cast<int>(
      std::ranges::count_if(slots, &Slot::changeable) +
      std::ranges::count_if(cells, [](const Cell& cell) { return cell.places.size() > 1; }));
}

size_t Pass::gpu_bytes() const {
  size_t total = 0;
  for (const Sheet& sheet : sheets) total += sheet.versions * sheet.size.area() * sizeof(Rgba);
  return total;
}

Pass plain_pass(Slots slots, Size canvas) {
  Pass pass{std::move(slots)};
  for (size_t index = 0; index < pass.slots.size(); ++index) {
    pass.cells.push_back({.slots = {index}, .area = Rect::of(canvas), .sheet = index});
    pass.sheets.push_back({canvas, pass.slots[index].options.size()});
  }
  return pass;
}

Image paint_sheet(const Pass& pass, size_t sheet, size_t version) {
  Image image(pass.sheets[sheet].size);
  for (const Cell& cell : pass.cells) {
    if (cell.sheet != sheet) continue;
    for (size_t index = 0; index < cell.places.size(); ++index) {
      const auto [x, y] = cell.places[index];
      const MutableImageView view = image.view().crop({x, y, cell.area.width, cell.area.height});
      if (cell.holds_masks) {
        paint_masks(pass, cell, view);
      } else {
        const Cutout& option = *pass.slots[cell.slots.front()].options[version + index];
        copy_pixels(option.pixels.view(), under(option, cell.area, view));
        bleed(view);
      }
    }
  }
  return image;
}

}  // namespace texelfit
