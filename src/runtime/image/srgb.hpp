#pragma once

#include <array>
#include <cstdint>

// The sRGB curve as tables, so that every CPU rounds alike. Linear light runs from 0 to 65535.

namespace texelfit {

inline constexpr int kLinearStepsPerEntry = 8;

extern const std::array<uint16_t, 256> kLinearFromSrgb;
extern const std::array<uint8_t, 65536 / kLinearStepsPerEntry> kSrgbFromLinear;

inline uint16_t to_linear(uint8_t srgb) {
  return kLinearFromSrgb[srgb];
}

inline uint8_t to_srgb(uint16_t linear) {
  return kSrgbFromLinear[linear / kLinearStepsPerEntry];
}

}  // namespace texelfit
