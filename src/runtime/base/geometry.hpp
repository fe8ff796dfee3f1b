#pragma once

#include <algorithm>
#include <cstddef>

namespace texelfit {

constexpr int divide_up(int value, int divisor) {
  return (value + divisor - 1) / divisor;
}

constexpr int round_up(int value, int multiple) {
  return divide_up(value, multiple) * multiple;
}

struct Size {
  int width = 0;
  int height = 0;

  constexpr size_t area() const { return static_cast<size_t>(width) * static_cast<size_t>(height); }
  bool operator==(const Size&) const = default;
};

/// The size of a mip level; level 0 is `size` itself.
constexpr Size mip_size(Size size, int level) {
  return {std::max(1, size.width >> level), std::max(1, size.height >> level)};
}

/// The number of levels from `size` down to 1x1.
constexpr int mip_count(Size size) {
  int count = 1;
  for (int side = std::max(size.width, size.height); side > 1; side /= 2) ++count;
  return count;
}

/// y grows downwards; right() and bottom() are one past the last texel.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Size size() const { return {width, height}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }

  constexpr Rect grown(int margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }

  constexpr Rect intersect(Rect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::max(0, std::min(right(), other.right()) - left),
            std::max(0, std::min(bottom(), other.bottom()) - top)};
  }

  bool operator==(const Rect&) const = default;
};

/// The smallest rectangle around both. One with no area still counts as a place.
constexpr Rect enclosing(Rect one, Rect other) {
  const int left = std::min(one.x, other.x);
  const int top = std::min(one.y, other.y);
  return {left, top, std::max(one.right(), other.right()) - left,
          std::max(one.bottom(), other.bottom()) - top};
}

/// The same, but one with no area counts for nothing.
constexpr Rect bounding(Rect one, Rect other) {
  if (one.empty()) return other;
  return other.empty() ? one : enclosing(one, other);
}

}  // namespace texelfit
