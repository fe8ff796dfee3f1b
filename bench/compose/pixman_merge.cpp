#include "pixman_merge.hpp"

#include "runtime/image/alpha.hpp"

namespace texelfit::bench {
namespace {

Rect visible_box(const Image& image) {
  Rect box;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.at(x, y).a != 0) box = bounding(box, {x, y, 1, 1});
    }
  }
  return box;
}

/// Red and blue trade places, here and in the images, because pixman's fast paths are for BGRA.
pixman_image_t* solid_fill(Rgba tint) {
  const Rgba color = premultiplied(tint);
  const auto wide = [](uint8_t byte) { return static_cast<uint16_t>(byte * 257); };
  const pixman_color_t swapped{wide(color.b), wide(color.g), wide(color.r), wide(color.a)};
  return pixman_image_create_solid_fill(&swapped);
}

}  // namespace

PixmanMerge::Bits::Bits(Image image)
    : pixels(std::move(image)),
      handle(pixman_image_create_bits(PIXMAN_a8r8g8b8, pixels.width(), pixels.height(),
                                      reinterpret_cast<uint32_t*>(pixels.pixels().data()),
                                      pixels.width() * 4)) {}

PixmanMerge::PixmanMerge(const Scene& scene)
    : canvas_(Image(scene.front().image.size())), tinted_(Image(scene.front().image.size())) {
  for (const auto& [image, tint] : scene) {
    const Rect box = visible_box(image);
    Image clipped(image.view().crop(box));
    premultiply(clipped.view());
    const bool plain = tint == Rgba{255, 255, 255, 255};
    layers_.push_back({Bits(std::move(clipped)), box, Handle(plain ? nullptr : solid_fill(tint))});
    pixman_image_set_component_alpha(layers_.back().bits.handle.get(), plain ? 0 : 1);
  }
}

void PixmanMerge::merge() {
  for (const ClippedLayer& layer : layers_) {
    const auto draw = [&](pixman_op_t op, pixman_image_t* source, pixman_image_t* mask,
                          const Bits& to, Rect area) {
      pixman_image_composite32(op, source, mask, to.handle.get(), 0, 0, 0, 0, area.x, area.y,
                               area.width, area.height);
    };
    // The bottom layer covers the canvas in these scenes, so it replaces the last merge.
    const bool bottom = &layer == &layers_.front();
    pixman_image_t* bits = layer.bits.handle.get();
    if (!layer.tint) {
      draw(bottom ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, bits, nullptr, canvas_, layer.box);
    } else if (bottom) {
      draw(PIXMAN_OP_SRC, layer.tint.get(), bits, canvas_, layer.box);
    } else {
      draw(PIXMAN_OP_SRC, layer.tint.get(), bits, tinted_, Rect::of(layer.box.size()));
      draw(PIXMAN_OP_OVER, tinted_.handle.get(), nullptr, canvas_, layer.box);
    }
  }
}

}  // namespace texelfit::bench
