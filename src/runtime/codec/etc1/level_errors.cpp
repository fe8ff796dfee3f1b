#include "runtime/codec/etc1/level_errors.hpp"

#include <algorithm>

namespace texelfit::etc1 {

LevelErrors::LevelErrors() {
  int16_t levels[4][kCandidates];
  for (const bool differential : {true, false}) {
    for (int table = 0; table < kTableCount; ++table) {
      for (int code = 0; code < code_count(differential); ++code) {
        for (int selector = 0; selector < 4; ++selector) {
          levels[selector][candidate_index(differential, table, code)] =
              static_cast<int16_t>(level(widen(code, differential), table, selector));
        }
      }
    }
  }

  for (int value = 0; value < 256; ++value) {
    for (int candidate = 0; candidate < kCandidates; ++candidate) {
      const auto error = [&](int selector) {
        const int miss = levels[selector][candidate] - value;
        return static_cast<uint16_t>(miss * miss);
      };
      rows_[value][candidate] =
          std::min(std::min(error(0), error(1)), std::min(error(2), error(3)));
    }
  }

  for (const int value : {0, 255}) {
    std::copy_n(rows_[value], kCandidates, plain_end_rows_[value / 255]);
    for (uint16_t& error : rows_[value]) error = error == 0 ? 0 : UINT16_MAX;
  }

  for (int value = 0; value < 256; ++value) {
    std::transform(rows_[value], rows_[value] + kCandidates, byte_rows_[value], [](uint16_t error) {
      return static_cast<uint8_t>(std::min<int>(error, UINT8_MAX));
    });
  }
}

const LevelErrors& LevelErrors::table() {
  static const LevelErrors errors;
  return errors;
}

}  // namespace texelfit::etc1
