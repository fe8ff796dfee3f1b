#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

// The facts of an ETC1 block. It has two halves of 8 texels. Each half has a base colour and a
// table of four modifiers, and each texel adds one of them to all three channels of the base.

namespace texelfit::etc1 {

inline constexpr int kBlockBytes = 8;
inline constexpr int kTableCount = 8;

/// A table's modifiers are +small, +large, -small and -large, in the order of their selectors.
inline constexpr std::array<int16_t, kTableCount> kSmall = {2, 5, 9, 13, 18, 24, 33, 47};
inline constexpr std::array<int16_t, kTableCount> kLarge = {8, 17, 29, 42, 60, 80, 106, 183};

constexpr int modifier(int table, int selector) {
  const int size = (selector & 1) != 0 ? kLarge[table] : kSmall[table];
  return (selector & 2) != 0 ? -size : size;
}

/// How far the second 5-bit base may lie from the first. ETC2 reads a block whose sum leaves 0..31
/// as another mode.
inline constexpr int kMinDelta = -4;
inline constexpr int kMaxDelta = 3;

/// A base has 5 bits a channel in a differential block, and otherwise 4. Repeating a code's bits to
/// fill a byte multiplies it by this many quarters.
constexpr int quarters_per_code(bool differential) {
  return differential ? 33 : 68;
}

constexpr int widen(int code, bool differential) {
  return code * quarters_per_code(differential) >> 2;
}

constexpr int code_count(bool differential) {
  return differential ? 32 : 16;
}

/// Texels are numbered down the columns, 4x + y. Halves lie side by side, or one above the other
/// in a flipped block. `index` runs to 8.
constexpr int texel_of_half(bool flipped, int half, int index) {
  return flipped ? index / 2 * 4 + index % 2 + 2 * half : 8 * half + index;
}

/// Quadrants of 2x2 texels are numbered down the columns too. `index` runs to 4.
constexpr int texel_of_quadrant(int quadrant, int index) {
  return quadrant / 2 * 8 + quadrant % 2 * 2 + index / 2 * 4 + index % 2;
}

/// What one channel of a texel decodes to.
constexpr int level(int base, int table, int selector) {
  return std::clamp(base + modifier(table, selector), 0, 255);
}

}  // namespace texelfit::etc1
