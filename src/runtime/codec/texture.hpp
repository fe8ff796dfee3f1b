#pragma once

#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/codec/format.hpp"

namespace texelfit {

/// What a GPU is given: encoded levels, largest first, laid out as FormatInfo::level_bytes says.
struct Texture {
  Format format = Format::rgba8;
  Size size;
  std::vector<Bytes> levels;

  size_t gpu_bytes() const {
    size_t total = 0;
    for (const Bytes& level : levels) total += level.size();
    return total;
  }

  bool operator==(const Texture&) const = default;
};

}  // namespace texelfit
