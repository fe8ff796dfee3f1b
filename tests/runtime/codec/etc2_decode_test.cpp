#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <zlib.h>

#include <algorithm>
#include <string>

#include "bake/files/texture_file.hpp"
#include "eleven_bits.hpp"
#include "helpers.hpp"
#include "support/mesa.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

namespace texelfit::test {
namespace {

/// Random bytes reach every mode, and multipliers of 0.
Texture random_texture(Format format) {
  const Size size{260, 128};
  Bytes bytes = encoded(Format::rgba8, noise_image(size, 7));
  bytes.resize(info(format).level_bytes(size));
  return {format, size, {bytes}};
}

Image decoded_top(const Texture& texture) {
  return decoded(texture.format, texture.levels[0], texture.size);
}

Texture khronos_sample(const std::string& name) {
  return must(read_texture(shared_path("samples/tex/khronos/valid_compressed_" + name + ".ktx")))
      .texture;
}

template <class Pixel>
uint64_t crc_of(const Plane<Pixel>& plane) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(plane.pixels().data()),
                 plane.pixels().size_bytes());
}

void expect_rounded_from_eleven_bits(const Texture& texture, bool is_signed) {
  const Plane<int16_t> values = eleven_bit_values(texture);
  const Image result = decoded_top(texture);
  const int top = is_signed ? 2046 : 2047;
  for (size_t at = 0; at < values.pixels().size(); ++at) {
    const int value = values.pixels()[at] + (is_signed ? 1023 : 0);
    ASSERT_EQ(result.pixels()[at].r, (2 * 255 * value + top) / (2 * top)) << "texel " << at;
  }
}

TEST(Etc2Decoder, AgreesWithMesaOnRandomBlocksOnEverySimdTarget) {
  for (const Format format :
       {Format::etc2, Format::etc2_a1, Format::etc2_rgba, Format::eac_r11, Format::eac_rg11}) {
    const Texture texture = random_texture(format);
    const Image expected = decode_with_mesa(texture);
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      EXPECT_EQ(largest_difference(decoded_top(texture), expected), 0)
          << info(format).name << " on " << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST(Etc2Decoder, MatchesTheReferenceOutputOfTheKhronosSamples) {
  SKIP_WITHOUT_SHARED();
  EXPECT_EQ(crc_of(decoded_top(khronos_sample("RGB8_ETC2_128x128"))), 0x52c156a1);
  EXPECT_EQ(crc_of(decoded_top(khronos_sample("RGBA8_ETC2_EAC_128x128"))), 0x362c1752);
  EXPECT_EQ(crc_of(decoded_top(khronos_sample("RGB8_PUNCHTHROUGH_ALPHA1_ETC1_128x128"))),
            0x4961c78d);
}

TEST(EacDecoder, RoundsTheReferenceOutputOfTheKhronosSamples) {
  SKIP_WITHOUT_SHARED();
  const Texture plain = khronos_sample("R11_EAC_64x32");
  const Texture with_sign = khronos_sample("SIGNED_R11_EAC_64x32");
  EXPECT_EQ(crc_of(eleven_bit_values(plain)), 0x3bb99049);
  EXPECT_EQ(crc_of(eleven_bit_values(with_sign)), 0xb5332c3b);
  expect_rounded_from_eleven_bits(plain, false);
  expect_rounded_from_eleven_bits(with_sign, true);
}

TEST(EacDecoder, ReadsSignedBlocks) {
  for (const Format format : {Format::eac_r11_signed, Format::eac_rg11_signed}) {
    EXPECT_FALSE(can_encode(format));
    const Texture texture = random_texture(format);
    expect_rounded_from_eleven_bits(texture, true);

    // Mesa's readback holds only the positive half, at twice our precision.
    Image positive_half = decoded_top(texture);
    for (Rgba& texel : positive_half.pixels()) {
      for (uint8_t* value : {&texel.r, &texel.g})
        *value = static_cast<uint8_t>(std::max(2 * *value - 255, 0));
    }
    EXPECT_LE(largest_difference(positive_half, decode_with_mesa(texture)), 1);
  }
}

}  // namespace
}  // namespace texelfit::test
