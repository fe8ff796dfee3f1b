#pragma once

#include <compare>
#include <string>

#include "runtime/base/bytes.hpp"

namespace texelfit {

/// 128 bits of XXH3.
struct Digest {
  uint64_t high = 0;
  uint64_t low = 0;

  static Digest of(ByteView bytes);
  std::string hex() const;

  auto operator<=>(const Digest&) const = default;
};

}  // namespace texelfit
