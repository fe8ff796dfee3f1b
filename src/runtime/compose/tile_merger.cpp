#include "runtime/compose/tile_merger.hpp"

#include "runtime/compose/placed_tile.hpp"

namespace texelfit {
namespace {

bool covers_tile(const Layer& layer, int column, int row) {
  const Offset offset = layer.style.offset;
  return PlacedTile(*layer.image, offset, column, row).opaque() &&
         (!layer.mask || PlacedTile(*layer.mask, offset, column, row).opaque());
}

}  // namespace

TileMerger::TileMerger(const LayerStack& stack, BlendSpace space, bool premultiplied)
    : space_(space), premultiplied_(premultiplied) {
  layers_.reserve(stack.size());
  paints_.reserve(stack.size());
  for (const Layer& layer : stack) {
    if (!layer.draws()) continue;
    layers_.push_back(layer);
    paints_.emplace_back(layer.style, space);
  }
}

bool TileMerger::merges(const LayerStack& stack) const {
  auto kept = layers_.begin();
  for (const Layer& layer : stack) {
    if (layer.draws() && (kept == layers_.end() || *kept++ != layer)) return false;
  }
  return kept == layers_.end();
}

bool TileMerger::has_opaque_base(Size canvas) const {
  for (size_t index = layers_.size(); index-- > 0;) {
    const auto& [image, mask, style] = layers_[index];
    if (style.blend == Blend::erase) return false;
    const Rect placed{style.offset.x, style.offset.y, image->size().width, image->size().height};
    if (paints_[index].hides && !mask && image->opaque() &&
        placed.intersect(Rect::of(canvas)) == Rect::of(canvas)) {
      return true;
    }
  }
  return false;
}

void TileMerger::merge(Rect area, MutableImageView canvas) const {
  const Rect tiles = tiles_touching(area);
  std::array<uint16_t, kMaxLayers> candidates;
  size_t candidate_count = 0;
  for (size_t index = 0; index < layers_.size(); ++index) {
    if (footprint(layers_[index]).intersect(area).empty()) continue;
    candidates[candidate_count++] = static_cast<uint16_t>(index);
  }

  TileSum sum;
  for (int row = tiles.y; row < tiles.bottom(); ++row) {
    for (int column = tiles.x; column < tiles.right(); ++column) {
      sum_tile(column, row, {candidates.data(), candidate_count}, sum);
      const Rect texels = texels_of_tile(column, row);
      const Rect inside = texels.intersect(Rect::of(canvas.size()));
      if (inside == texels) {
        finish_tile(sum, space_, premultiplied_, canvas.crop(texels));
      } else {
        alignas(kTileWidth) std::array<Rgba, kTileTexels> pixels;
        const MutableImageView whole(pixels.data(), texels.size());
        finish_tile(sum, space_, premultiplied_, whole);
        copy_pixels(whole.crop(Rect::of(inside.size())), canvas.crop(inside));
      }
    }
  }
}

void TileMerger::sum_tile(int column, int row, std::span<const uint16_t> candidates,
                          TileSum& sum) const {
  std::array<PlacedTile::Scratch, kLayersInPass> image_scratch;
  PlacedTile::Scratch mask_scratch;
  const auto placed = [&](const SharedImage& image, const Layer& layer) {
    return PlacedTile(*image, layer.style.offset, column, row);
  };

  // Nothing under the topmost opaque layer can be seen.
  const auto base = std::find_if(candidates.rbegin(), candidates.rend(), [&](size_t index) {
    return paints_[index].hides && covers_tile(layers_[index], column, row);
  });
  if (base == candidates.rend()) {
    clear_tile(sum);
  } else {
    const Layer& layer = layers_[*base];
    cover_tile(sum, placed(layer.image, layer).view(image_scratch[0]), paints_[*base]);
  }

  std::array<PaintedTile, kLayersInPass> pictures;
  size_t waiting = 0;
  const auto blend_waiting = [&] {
    if (waiting > 0) blend_pictures(sum, {pictures.data(), waiting});
    waiting = 0;
  };
  for (const size_t index : candidates.last(base - candidates.rbegin())) {
    const Layer& layer = layers_[index];
    if (!reaches_tile(layer, column, row)) continue;
    const TileChannel mask = layer.mask ? placed(layer.mask, layer).view(mask_scratch)[kTileAlpha]
                                        : TileChannel::filled_with(255);
    const TileView source = placed(layer.image, layer).view(image_scratch[waiting]);
    if (is_plain_picture(source, mask, paints_[index])) {
      pictures[waiting++] = {source, paints_[index]};
      if (waiting == kLayersInPass) blend_waiting();
    } else {
      blend_waiting();
      blend_tile(sum, source, mask, paints_[index]);
    }
  }
  blend_waiting();
}

}  // namespace texelfit
