#include "runtime/codec/format.hpp"

#include <array>

namespace texelfit {
namespace {

constexpr uint32_t kGlRed = 0x1903;
constexpr uint32_t kGlAlpha = 0x1906;
constexpr uint32_t kGlRgb = 0x1907;
constexpr uint32_t kGlRgba = 0x1908;
constexpr uint32_t kGlLuminance = 0x1909;
constexpr uint32_t kGlRg = 0x8227;
constexpr uint32_t kGlByte = 0x1401;

/// GL and Vulkan both number the ASTC block sizes in the order of Format.
constexpr FormatInfo astc_row(Format format, std::string_view name, Size block) {
  const auto index = static_cast<uint32_t>(format) - static_cast<uint32_t>(Format::astc_4x4);
  const GlFormat gl{0x93B0 + index, 0x93D0 + index, kGlRgba, 0};
  return {format, name, block, 16, Channels::rgba, Device::astc, gl, 157 + 2 * index};
}

// clang-format off
constexpr auto kFormats = std::to_array<FormatInfo>({
  // format                name               block  bytes channels             device          GL      sRGB    base          type      Vulkan
  {Format::rgba8,           "rgba8",           {1, 1},  4, Channels::rgba,       Device::gles2, {0x8058, 0x8C43, kGlRgba,      kGlByte},  37},
  {Format::rgb8,            "rgb8",            {1, 1},  3, Channels::rgb,        Device::gles2, {0x8051, 0x8C41, kGlRgb,       kGlByte},  23},
  {Format::rgb565,          "rgb565",          {1, 1},  2, Channels::rgb,        Device::gles2, {0x8D62, 0,      kGlRgb,       0x8363},    4},
  {Format::rgba4444,        "rgba4444",        {1, 1},  2, Channels::rgba,       Device::gles2, {0x8056, 0,      kGlRgba,      0x8033},    2},
  {Format::a8,              "a8",              {1, 1},  1, Channels::alpha,      Device::gles2, {0x803C, 0,      kGlAlpha,     kGlByte},   9},
  {Format::a8_luminance,    "a8",              {1, 1},  1, Channels::red,        Device::gles2, {0x8040, 0,      kGlLuminance, kGlByte},   9},
  {Format::a8_red,          "a8",              {1, 1},  1, Channels::red,        Device::gles3, {0x8229, 0,      kGlRed,       kGlByte},   9},
  {Format::etc1,            "etc1",            {4, 4},  8, Channels::rgb,        Device::gles2, {0x8D64, 0,      kGlRgb,       0},       147},
  {Format::etc2,            "etc2",            {4, 4},  8, Channels::rgb,        Device::gles3, {0x9274, 0x9275, kGlRgb,       0},       147},
  {Format::etc2_a1,         "etc2-a1",         {4, 4},  8, Channels::rgb_cutout, Device::gles3, {0x9276, 0x9277, kGlRgba,      0},       149},
  {Format::etc2_rgba,       "etc2-rgba",       {4, 4}, 16, Channels::rgba,       Device::gles3, {0x9278, 0x9279, kGlRgba,      0},       151},
  {Format::eac_r11,         "eac-r11",         {4, 4},  8, Channels::red,        Device::gles3, {0x9270, 0,      kGlRed,       0},       153},
  {Format::eac_rg11,        "eac-rg11",        {4, 4}, 16, Channels::red_green,  Device::gles3, {0x9272, 0,      kGlRg,        0},       155},
  {Format::eac_r11_signed,  "eac-r11-signed",  {4, 4},  8, Channels::red,        Device::gles3, {0x9271, 0,      kGlRed,       0},       154},
  {Format::eac_rg11_signed, "eac-rg11-signed", {4, 4}, 16, Channels::red_green,  Device::gles3, {0x9273, 0,      kGlRg,        0},       156},
  astc_row(Format::astc_4x4,   "astc-4x4",   {4, 4}),
  astc_row(Format::astc_5x4,   "astc-5x4",   {5, 4}),
  astc_row(Format::astc_5x5,   "astc-5x5",   {5, 5}),
  astc_row(Format::astc_6x5,   "astc-6x5",   {6, 5}),
  astc_row(Format::astc_6x6,   "astc-6x6",   {6, 6}),
  astc_row(Format::astc_8x5,   "astc-8x5",   {8, 5}),
  astc_row(Format::astc_8x6,   "astc-8x6",   {8, 6}),
  astc_row(Format::astc_8x8,   "astc-8x8",   {8, 8}),
  astc_row(Format::astc_10x5,  "astc-10x5",  {10, 5}),
  astc_row(Format::astc_10x6,  "astc-10x6",  {10, 6}),
  astc_row(Format::astc_10x8,  "astc-10x8",  {10, 8}),
  astc_row(Format::astc_10x10, "astc-10x10", {10, 10}),
  astc_row(Format::astc_12x10, "astc-12x10", {12, 10}),
  astc_row(Format::astc_12x12, "astc-12x12", {12, 12}),
});
// clang-format on

constexpr bool rows_follow_the_enum() {
  for (size_t index = 0; index < kFormats.size(); ++index) {
    if (static_cast<size_t>(kFormats[index].format) != index) return false;
  }
  return true;
}
static_assert(rows_follow_the_enum());

}  // namespace

std::span<const FormatInfo> all_formats() {
  return kFormats;
}

const FormatInfo& info(Format format) {
  return kFormats[static_cast<size_t>(format)];
}

std::optional<Format> format_named(std::string_view name) {
  for (const FormatInfo& row : kFormats) {
    if (row.name == name) return row.format;
  }
  return std::nullopt;
}

}  // namespace texelfit
