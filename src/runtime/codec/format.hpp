#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "runtime/base/geometry.hpp"

namespace texelfit {

enum class Format {
  rgba8,
  rgb8,
  rgb565,
  rgba4444,
  // One byte a texel, which a shader reads as (0,0,0,v), (v,v,v,1) or (v,0,0,1). Users call all
  // three "a8".
  a8,
  a8_luminance,
  a8_red,
  etc1,
  etc2,
  etc2_a1,
  etc2_rgba,
  eac_r11,
  eac_rg11,
  eac_r11_signed,
  eac_rg11_signed,
  astc_4x4,
  astc_5x4,
  astc_5x5,
  astc_6x5,
  astc_6x6,
  astc_8x5,
  astc_8x6,
  astc_8x8,
  astc_10x5,
  astc_10x6,
  astc_10x8,
  astc_10x10,
  astc_12x10,
  astc_12x12,
};

/// Each class of device also has the formats of those before it.
enum class Device { gles2, gles3, astc };

/// The channels that a format stores.
enum class Channels { alpha, red, red_green, rgb, rgb_cutout, rgba };

/// A format's names in OpenGL ES. `type` is 0 for compressed formats, `srgb` where none exists.
struct GlFormat {
  uint32_t internal;
  uint32_t srgb;
  uint32_t base;
  uint32_t type;
};

struct FormatInfo {
  Format format;
  std::string_view name;
  /// 1x1 for uncompressed formats.
  Size block;
  int block_bytes;
  Channels channels;
  /// The oldest class of device that can sample it.
  Device device;
  GlFormat gl;
  /// The linear VkFormat, or 0.
  uint32_t vulkan;

  constexpr bool compressed() const { return block.width > 1; }
  constexpr bool is_astc() const { return device == Device::astc; }
  constexpr bool has_alpha() const {
    return channels == Channels::alpha || channels >= Channels::rgb_cutout;
  }

  /// Bytes in one row of blocks.
  constexpr size_t row_bytes(int width) const {
    return static_cast<size_t>(divide_up(width, block.width)) * block_bytes;
  }
  /// Bytes in one level: rows of blocks from the top, with no padding.
  constexpr size_t level_bytes(Size size) const {
    return row_bytes(size.width) * divide_up(size.height, block.height);
  }
  /// Where in a level the block that holds texel (x, y) starts.
  constexpr size_t block_offset(int width, int x, int y) const {
    return row_bytes(width) * (y / block.height) +
           static_cast<size_t>(x / block.width) * block_bytes;
  }
};

std::span<const FormatInfo> all_formats();
const FormatInfo& info(Format format);
std::optional<Format> format_named(std::string_view name);

}  // namespace texelfit
