#pragma once

#include <cstdint>

#include "runtime/codec/etc1/block.hpp"

// Seen from one channel, a half has only 384 candidates: 48 bases times 8 tables. The exact
// searches look up each one's error for a value, a whole row of candidates at a time.

namespace texelfit::etc1 {

inline constexpr int kCandidates = kTableCount * (code_count(true) + code_count(false));

constexpr int candidate_index(bool differential, int table, int code) {
  return (differential ? 0 : kTableCount * code_count(true)) + table * code_count(differential) +
         code;
}

class LevelErrors {
 public:
  /// Made on first use, as it would add 300 KB to the binary.
  static const LevelErrors& table();

  /// The squared distance from `value` to each candidate's nearest level.
  const uint16_t* row(int value) const {
    return value == 0 || value == 255 ? plain_end_rows_[value / 255] : rows_[value];
  }

  /// The same, but any miss of 0 or 255 has the highest cost. As bytes, errors stop at 255.
  template <class Error>
  const Error* row_keeping_ends(int value) const {
    if constexpr (sizeof(Error) == 1) {
      return byte_rows_[value];
    } else {
      return rows_[value];
    }
  }

 private:
  LevelErrors();

  alignas(64) uint16_t rows_[256][kCandidates];
  alignas(64) uint8_t byte_rows_[256][kCandidates];
  alignas(64) uint16_t plain_end_rows_[2][kCandidates];
};

}  // namespace texelfit::etc1
