#pragma once

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <optional>

#include "runtime/base/limits.hpp"
#include "runtime/base/runner.hpp"
#include "runtime/codec/codec.hpp"
#include "texelfit/texelfit.h"

// Turns the C API's arguments into the runtime's types. Nothing means that one is not valid.

namespace texelfit::api {

/// Runs a body that may allocate, so that no exception reaches C.
template <class Body>
texelfit_status guarded(Body body) noexcept {
  try {
    return body();
  } catch (const std::bad_alloc&) {
    return TEXELFIT_OUT_OF_MEMORY;
  }
}

/// Reads a struct from a caller that was compiled against any version of the header: fields that it
/// lacks are zero, and fields that we lack must be.
template <class Struct>
texelfit_status read_options(const Struct* given, Struct& options) {
  options = {};
  if (given == nullptr) return TEXELFIT_OK;
  const size_t size = given->struct_size;
  constexpr size_t kLargestPlausible = 1024;
  if (size == 0 || size % sizeof(uint32_t) != 0 || size > kLargestPlausible) {
    return TEXELFIT_BAD_ARGUMENT;
  }
  const size_t known = std::min(size, sizeof options);
  std::memcpy(&options, given, known);
  const auto* bytes = reinterpret_cast<const uint8_t*>(given);
  const bool rest_is_zero =
      std::all_of(bytes + known, bytes + size, [](uint8_t byte) { return byte == 0; });
  return rest_is_zero ? TEXELFIT_OK : TEXELFIT_UNSUPPORTED;
}

/// Fills as much of `out` as both sides know of.
template <class Struct>
texelfit_status write_struct(Struct value, Struct* out) {
  if (out == nullptr || out->struct_size < sizeof value.struct_size) return TEXELFIT_BAD_ARGUMENT;
  value.struct_size = out->struct_size;
  std::memcpy(out, &value, std::min<size_t>(value.struct_size, sizeof value));
  return TEXELFIT_OK;
}

std::optional<Size> size_from(int32_t width, int32_t height);
std::optional<Format> format_from(texelfit_format format);
texelfit_format format_code(Format format);
std::optional<Effort> effort_from(texelfit_effort effort, Effort by_default);
/// The default is ETC1.
std::optional<Format> alpha_format_from(texelfit_alpha_texture texture);
std::optional<Runner> runner_from(const texelfit_runner* runner);

template <class Pixel>
std::optional<View<const Pixel>> view_from(const texelfit_pixels* pixels) {
  if (pixels == nullptr || pixels->data == nullptr) return std::nullopt;
  const std::optional<Size> size = size_from(pixels->width, pixels->height);
  constexpr int64_t kPixelBytes = sizeof(Pixel);
  const int64_t stride = pixels->stride == 0 ? pixels->width : pixels->stride / kPixelBytes;
  if (!size || pixels->stride % kPixelBytes != 0 || std::abs(stride) < size->width) {
    return std::nullopt;
  }
  return View(static_cast<const Pixel*>(pixels->data), *size, static_cast<ptrdiff_t>(stride));
}

}  // namespace texelfit::api
