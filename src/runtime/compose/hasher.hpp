#pragma once

#include <cstdint>

#include "runtime/base/bytes.hpp"

namespace texelfit {

/// A 64-bit hash that is the same on every machine and in every release, because packs and games
/// store it. It guards against accidents, not against forgery.
class Hasher {
 public:
  void add(uint64_t word) {
    state_ = (state_ ^ word) * kOddMultiplier;
    state_ ^= state_ >> 32;
  }

  /// Adds the length, then little-endian words, the last of them filled up with zeros.
  void add(ByteView bytes);

  uint64_t value() const { return state_; }

 private:
  static constexpr uint64_t kOddMultiplier = 0x9e3779b97f4a7c15;
  uint64_t state_ = kOddMultiplier;
};

}  // namespace texelfit
