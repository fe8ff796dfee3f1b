#include "runtime/image/srgb.hpp"

#include <cstddef>

namespace texelfit {
namespace {

/// Newton's method, since std::pow is not constexpr.
constexpr double fifth_root(double value) {
  double root = 1;
  for (int step = 0; step < 16; ++step) root = (4 * root + value / (root * root * root * root)) / 5;
  return root;
}

constexpr double exact_linear(double srgb) {
  const double encoded = srgb / 255;
  if (encoded <= 0.04045) return 65535 * encoded / 12.92;
  const double base = (encoded + 0.055) / 1.055;
  return 65535 * base * base * fifth_root(base * base);  // base^2.4
}

constexpr auto make_linear_table() {
  std::array<uint16_t, 256> table{};
  for (int srgb = 0; srgb < 256; ++srgb) {
    table[srgb] = static_cast<uint16_t>((static_cast<int>(2 * exact_linear(srgb)) + 1) / 2);
  }
  return table;
}

constexpr auto make_srgb_table() {
  std::array<uint8_t, 65536 / kLinearStepsPerEntry> table{};
  int entry = 0;
  for (int srgb = 0; srgb < 256; ++srgb) {
    const double upper_edge = srgb < 255 ? exact_linear(srgb + 0.5) : 65536;
    while ((entry + 0.5) * kLinearStepsPerEntry < upper_edge) {
      table[entry++] = static_cast<uint8_t>(srgb);
    }
  }
  return table;
}

}  // namespace

constexpr std::array<uint16_t, 256> kLinearFromSrgb = make_linear_table();
constexpr std::array<uint8_t, 65536 / kLinearStepsPerEntry> kSrgbFromLinear = make_srgb_table();

}  // namespace texelfit
