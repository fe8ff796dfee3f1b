#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "runtime/base/geometry.hpp"

namespace texelfit {

/// Straight alpha unless a function says otherwise.
struct Rgba {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  uint8_t a = 0;

  bool operator==(const Rgba&) const = default;
};

/// A rectangle of someone else's pixels, top row first.
template <class Pixel>
class View {
 public:
  View() = default;
  /// `stride` counts pixels from one row to the next, and is negative for bottom-first memory.
  View(Pixel* origin, Size size, ptrdiff_t stride)
      : origin_(origin), size_(size), stride_(stride) {}
  View(Pixel* origin, Size size) : View(origin, size, size.width) {}

  template <class Mutable>
    requires(std::is_same_v<const Mutable, Pixel> && !std::is_const_v<Mutable>)
  View(View<Mutable> other) : View(other.data(), other.size(), other.stride()) {}

  Pixel* data() const { return origin_; }
  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  ptrdiff_t stride() const { return stride_; }

  std::span<Pixel> row(int y) const {
    return {origin_ + y * stride_, static_cast<size_t>(width())};
  }
  Pixel& at(int x, int y) const { return origin_[y * stride_ + x]; }

  /// `area` must lie inside the view.
  View crop(Rect area) const { return {origin_ + area.y * stride_ + area.x, area.size(), stride_}; }
  View flipped() const { return {origin_ + (height() - 1) * stride_, size_, -stride_}; }

 private:
  Pixel* origin_ = nullptr;
  Size size_;
  ptrdiff_t stride_ = 0;
};

/// `to` is at least as large as `from`.
template <class From, class To>
void copy_pixels(View<From> from, View<To> to) {
  for (int y = 0; y < from.height(); ++y) {
    std::copy_n(from.row(y).data(), from.width(), to.row(y).data());
  }
}

/// Owns tightly packed pixels.
template <class Pixel>
class Plane {
 public:
  Plane() = default;
  explicit Plane(Size size, Pixel fill = {}) : size_(size), pixels_(size.area(), fill) {}
  explicit Plane(View<const Pixel> source) : Plane(source.size()) { copy_pixels(source, view()); }

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }

  View<Pixel> view() { return {pixels_.data(), size_}; }
  View<const Pixel> view() const { return {pixels_.data(), size_}; }
  operator View<const Pixel>() const { return view(); }

  std::span<Pixel> pixels() { return pixels_; }
  std::span<const Pixel> pixels() const { return pixels_; }
  Pixel& at(int x, int y) { return view().at(x, y); }
  const Pixel& at(int x, int y) const { return view().at(x, y); }

  bool operator==(const Plane&) const = default;

 private:
  Size size_;
  std::vector<Pixel> pixels_;
};

using Image = Plane<Rgba>;
using ImageView = View<const Rgba>;
using MutableImageView = View<Rgba>;

/// One byte a texel: alpha or coverage.
using Mask = Plane<uint8_t>;
using MaskView = View<const uint8_t>;
using MutableMaskView = View<uint8_t>;

}  // namespace texelfit
