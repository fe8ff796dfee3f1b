#include "bake/texture/astc.hpp"

#include <gtest/gtest.h>

#include "bake/files/texture_file.hpp"
#include "bake/texture/measure.hpp"
#include "bake/texture/texture_codec.hpp"
#include "support/mesa.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

namespace texelfit {
namespace {

TEST(Astc, MesaDecodesEveryBlockSizeAsWeDo) {
  const Image sprite = test::sprite_image({37, 29}, 1);
  for (const FormatInfo& format : all_formats()) {
    if (!format.is_astc()) continue;
    const Texture texture = encode_texture(sprite, format.format, {Effort::fastest});
    const Image by_mesa = test::decode_with_mesa(texture);
    EXPECT_LE(test::largest_difference(decode_texture(texture), by_mesa), 1) << format.name;
    EXPECT_GT(measure(sprite, by_mesa).visible(), 20) << format.name;
  }
}

TEST(Astc, ArmsSampleDecodesAsInMesa) {
  SKIP_WITHOUT_SHARED();
  const Texture earth =
      test::must(read_texture(test::shared_path("samples/tex/arm/Earth-Color12x12.astc"))).texture;
  EXPECT_LE(test::largest_difference(decode_texture(earth), test::decode_with_mesa(earth)), 1);
}

}  // namespace
}  // namespace texelfit
