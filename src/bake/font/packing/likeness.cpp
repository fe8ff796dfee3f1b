#include "bake/font/packing/likeness.hpp"

#include <algorithm>
#include <cstdlib>

namespace texelfit {
namespace {

/// What a wasted texel costs, as a squared difference.
constexpr int kWasteCharge = 2000;

int median_of(std::span<const Glyph* const> glyphs, auto figure) {
  std::vector<int> figures;
  for (const Glyph* glyph : glyphs) figures.push_back(figure(glyph->bounds()));
  const auto middle = figures.begin() + std::ssize(figures) / 2;
  std::ranges::nth_element(figures, middle);
  return *middle;
}

}  // namespace

Likeness::Likeness(std::span<const Glyph* const> glyphs) : glyphs_(glyphs) {
  const int usual_side =
      median_of(glyphs, [](Rect box) { return std::max(box.width, box.height); });
  step_ = divide_up(usual_side, kSide - 2);
  const int side = kSide * step_;
  const Rect frame = {median_of(glyphs, [](Rect box) { return box.x + box.width / 2; }) - side / 2,
                      median_of(glyphs, [](Rect box) { return box.y + box.height / 2; }) - side / 2,
                      side, side};
  for (const Glyph* glyph : glyphs) {
    portraits_.push_back(portrait_of(*glyph, frame));
    thumbnails_.push_back(thumbnail_of(portraits_.back()));
  }
}

Likeness::Portrait Likeness::portrait_of(const Glyph& glyph, Rect frame) const {
  std::array<int, kArea> sums{};
  const Rect seen = glyph.bounds().intersect(frame);
  for (int y = seen.y; y < seen.bottom(); ++y) {
    for (int x = seen.x; x < seen.right(); ++x) {
      sums[(y - frame.y) / step_ * kSide + (x - frame.x) / step_] +=
          glyph.coverage.at(x - glyph.x_offset, y - glyph.y_offset);
    }
  }
  Portrait portrait{};
  for (int i = 0; i < kArea; ++i) {
    portrait[kSlack + i] = static_cast<uint8_t>(sums[i] / (step_ * step_));
  }
  return portrait;
}

Likeness::Thumbnail Likeness::thumbnail_of(const Portrait& portrait) {
  constexpr int kBorder = (kSide - 2 * kThumbnailSide) / 2;
  Thumbnail thumbnail{};
  for (int y = 0; y < kThumbnailSide; ++y) {
    for (int x = 0; x < kThumbnailSide; ++x) {
      const uint8_t* const quad = &portrait[kSlack + (kBorder + 2 * y) * kSide + kBorder + 2 * x];
      thumbnail[y * kThumbnailSide + x] =
          static_cast<uint8_t>((quad[0] + quad[1] + quad[kSide] + quad[kSide + 1]) / 4);
    }
  }
  return thumbnail;
}

int Likeness::rough_distance(int one, int other) const {
  const Thumbnail& first = thumbnails_[one];
  const Thumbnail& second = thumbnails_[other];
  int sum = 0;
  for (size_t i = 0; i < first.size(); ++i) sum += std::abs(first[i] - second[i]);
  return sum;
}

int Likeness::distance(Overlay one, Overlay other) const {
  const auto texels_of = [&](Overlay overlay) {
    return &portraits_[overlay.glyph][kSlack - overlay.y * kSide - overlay.x];
  };
  const uint8_t* const first = texels_of(one);
  const uint8_t* const second = texels_of(other);
  int sum = 0;
  for (int i = 0; i < kArea; ++i) {
    const auto difference = static_cast<int16_t>(first[i] - second[i]);
    sum += difference * difference;
  }
  const size_t waste = 2 * enclosing(bounds(one), bounds(other)).size().area() -
                       bounds(one).size().area() - bounds(other).size().area();
  return sum +
         kWasteCharge * static_cast<int>(std::min<size_t>(waste / (step_ * step_), 8 * kArea));
}

Rect Likeness::bounds(Overlay overlay) const {
  Rect box = glyphs_[overlay.glyph]->bounds();
  box.x += overlay.x * step_;
  box.y += overlay.y * step_;
  return box;
}

}  // namespace texelfit
