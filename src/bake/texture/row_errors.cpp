#include "bake/texture/row_errors.hpp"

namespace texelfit {
namespace {

/// A colour with room for sums and products.
struct WideColor {
  int r, g, b, a;

  int64_t squared_distance(const WideColor& other) const {
    const auto square = [](int64_t difference) { return difference * difference; };
    return square(r - other.r) + square(g - other.g) + square(b - other.b) + square(a - other.a);
  }

  WideColor operator+(const WideColor& other) const {
    return {r + other.r, g + other.g, b + other.b, a + other.a};
  }

  WideColor operator*(int factor) const { return {r * factor, g * factor, b * factor, a * factor}; }
};

WideColor widened(Rgba pixel) {
  return {pixel.r, pixel.g, pixel.b, pixel.a};
}

/// Premultiplies without dividing: the result is `opaque` times too large, where `opaque` is the
/// alpha of a solid texel.
WideColor times_alpha(WideColor color, int opaque, bool premultiplied) {
  const int factor = premultiplied ? opaque : color.a;
  return {color.r * factor, color.g * factor, color.b * factor, color.a * opaque};
}

}  // namespace

std::array<double, 4> channel_errors(std::span<const Rgba> source, std::span<const Rgba> decoded) {
  // Sixteen bytes at a time vectorises well. The widest row's sum fits 32 bits.
  constexpr size_t kGroup = 16;
  std::array<uint32_t, kGroup> sums{};
  const auto* one = reinterpret_cast<const uint8_t*>(source.data());
  const auto* other = reinterpret_cast<const uint8_t*>(decoded.data());
  const auto add = [&](size_t first, size_t count) {
    for (size_t lane = 0; lane < count; ++lane) {
      const auto difference = static_cast<int16_t>(one[first + lane] - other[first + lane]);
      sums[lane] += static_cast<uint16_t>(difference * difference);
    }
  };
  const size_t whole_groups = source.size_bytes() / kGroup * kGroup;
  for (size_t first = 0; first < whole_groups; first += kGroup) add(first, kGroup);
  add(whole_groups, source.size_bytes() - whole_groups);

  std::array<double, 4> errors{};
  for (size_t lane = 0; lane < kGroup; ++lane) errors[lane % 4] += sums[lane];
  return errors;
}

double visible_errors(std::span<const Rgba> source, std::span<const Rgba> decoded,
                      bool premultiplied) {
  int64_t sum = 0;
  for (size_t x = 0; x < source.size(); ++x) {
    if (!premultiplied && (source[x].a | decoded[x].a) == 0) continue;
    sum += times_alpha(widened(source[x]), 255, premultiplied)
               .squared_distance(times_alpha(widened(decoded[x]), 255, premultiplied));
  }
  return static_cast<double>(sum) / (255.0 * 255.0);
}

double filtered_errors(ImageView source, ImageView decoded, bool premultiplied) {
  struct Column {
    WideColor source;
    WideColor decoded;
  };
  const int lower = source.height() - 1;
  const auto column_at = [&](int x) {
    return Column{times_alpha(widened(source.at(x, 0)), 255, premultiplied) +
                      times_alpha(widened(source.at(x, lower)), 255, premultiplied),
                  widened(decoded.at(x, 0)) + widened(decoded.at(x, lower))};
  };

  int64_t sum = 0;
  Column left = column_at(0);
  for (int x = std::min(1, source.width() - 1); x < source.width(); ++x) {
    const Column right = column_at(x);
    sum += ((left.source + right.source) * 4)
               .squared_distance(times_alpha(left.decoded + right.decoded, 4 * 255, premultiplied));
    left = right;
  }
  constexpr double kScale = 16 * 255;
  return static_cast<double>(sum) / (kScale * kScale);
}

}  // namespace texelfit
