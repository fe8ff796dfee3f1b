#include "eleven_bits.hpp"

#include <algorithm>

namespace texelfit::test {

Plane<int16_t> eleven_bit_values(const Texture& texture) {
  const bool is_signed =
      texture.format == Format::eac_r11_signed || texture.format == Format::eac_rg11_signed;
  constexpr int kDrops[16][4] = {{3, 6, 9, 15}, {3, 7, 10, 13}, {2, 5, 8, 13}, {2, 4, 6, 13},
                                 {3, 6, 8, 12}, {3, 7, 9, 11},  {4, 7, 8, 11}, {3, 5, 8, 11},
                                 {2, 6, 8, 10}, {2, 5, 8, 10},  {2, 4, 8, 10}, {2, 5, 7, 10},
                                 {3, 4, 7, 10}, {1, 2, 3, 10},  {4, 6, 8, 9},  {3, 5, 7, 9}};
  Plane<int16_t> values(texture.size);
  for (int y = 0; y < values.height(); ++y) {
    for (int x = 0; x < values.width(); ++x) {
      const uint8_t* block =
          &texture.levels[0][info(texture.format).block_offset(values.width(), x, y)];
      uint64_t word = 0;
      for (int byte = 0; byte < 8; ++byte) word = word << 8 | block[byte];
      const uint64_t selector = word >> (45 - 3 * (x % 4 * 4 + y % 4)) & 7;
      const int drop = kDrops[block[1] & 15][selector % 4];
      const int step = (selector < 4 ? -drop : drop - 1) * std::max(8 * (block[1] >> 4), 1);
      const int signed_base = std::max<int>(static_cast<int8_t>(block[0]), -127);
      values.at(x, y) =
          static_cast<int16_t>(is_signed ? std::clamp(8 * signed_base + step, -1023, 1023)
                                         : std::clamp(8 * block[0] + 4 + step, 0, 2047));
    }
  }
  return values;
}

}  // namespace texelfit::test
