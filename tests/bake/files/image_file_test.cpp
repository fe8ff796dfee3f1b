#include "bake/files/image_file.hpp"

#include <gtest/gtest.h>
#include <stb_image.h>

#include "bake/files/read.hpp"
#include "bake/files/write.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"
#include "support/results.hpp"

namespace texelfit {
namespace {

using test::fails_with;
using test::must;

Image png_by_stb(const Path& path) {
  Size size;
  stbi_uc* pixels = stbi_load(path.c_str(), &size.width, &size.height, nullptr, 4);
  if (pixels == nullptr) return {};
  Image image(ImageView(reinterpret_cast<const Rgba*>(pixels), size));
  stbi_image_free(pixels);
  return image;
}

class ImageFile : public testing::Test {
 protected:
  /// Saved by ImageMagick, with its options before the name.
  Path saved_as(ImageView image, std::vector<std::string> arguments) const {
    must(write_file({folder / "source.png", encode_png(image)}));
    arguments.insert(arguments.begin(), {"convert", "source.png"});
    EXPECT_EQ(test::run_program(arguments, folder.path()).exit_code, 0);
    return folder / arguments.back();
  }

  Result<Image> read_as(std::string_view name, ByteView bytes) const {
    must(write_file(text_file(folder / name, text_of(bytes))));
    return read_image(folder / name);
  }

  test::ScratchFolder folder;
};

TEST_F(ImageFile, PngSuiteAgreesWithAnotherDecoder) {
  SKIP_WITHOUT_SHARED();
  for (const Path& path : test::shared_files("samples/pngsuite", ".png")) {
    if (path.filename().string().starts_with('x')) {
      EXPECT_TRUE(fails_with(read_image(path), Fault::bad_input, path.filename().string()));
    } else {
      EXPECT_EQ(must(read_image(path)), png_by_stb(path)) << path;
    }
  }
}

TEST_F(ImageFile, OurPngKeepsColourUnderClearTexels) {
  const Image image = test::noise_image({33, 70}, 1);
  must(write_file({folder / "noise.png", encode_png(image)}));
  EXPECT_EQ(png_by_stb(folder / "noise.png"), image);
}

TEST_F(ImageFile, LosslessKindsGiveTheSamePixels) {
  const Image sprite = test::sprite_image({31, 18}, 2);
  EXPECT_EQ(must(read_image(saved_as(sprite, {"a.bmp"}))), sprite);
  EXPECT_EQ(
      must(read_image(saved_as(sprite, {"-orient", "top-left", "-compress", "rle", "A.TGA"}))),
      sprite);
}

TEST_F(ImageFile, APsdIsReadInEachDepthAndPacking) {
  const Image opaque = test::painted_image({31, 18}, 3);
  const Image grey({5, 4}, {77, 77, 77, 255});
  for (const char* depth : {"8", "16"}) {
    for (const char* packing : {"none", "rle"}) {
      for (const Image* image : {&opaque, &grey}) {
        const Path psd =
            saved_as(*image, {"-alpha", "off", "-depth", depth, "-compress", packing, "a.psd"});
        EXPECT_EQ(must(read_image(psd)), *image) << depth << packing;
      }
    }
  }
  EXPECT_TRUE(fails_with(read_image(saved_as(opaque, {"-colorspace", "cmyk", "b.psd"})),
                         Fault::bad_input, "not RGB"));
}

/// A PSD whose one pixel is (200, 150, 255) with 128 in a fourth channel.
Bytes one_pixel_psd(int layer_count, bool has_flattened_picture = true) {
  ByteWriter file(ByteOrder::big);
  file.append(bytes_of("8BPS"));
  for (const int word : {1, 0, 0, 0, 4, 0, 1, 0, 1, 8, 3, 0, 0, 0, 18}) file.u16(word);
  file.append(bytes_of("8BIM"));
  for (const int word : {1057, 0, 0, 5, 0, 1, has_flattened_picture ? 0x100 : 0}) file.u16(word);
  for (const int word : {0, 6, 0, 2, layer_count, 0}) file.u16(word);
  file.append(Bytes{200, 150, 255, 128});
  return std::move(file).finish();
}

TEST_F(ImageFile, OnlyALayeredPsdsTransparencyIsTakenOffWhite) {
  EXPECT_EQ(must(read_as("a.psd", one_pixel_psd(1))).at(0, 0), (Rgba{200, 150, 255, 128}));
  EXPECT_EQ(must(read_as("a.psd", one_pixel_psd(-1))).at(0, 0), (Rgba{145, 46, 255, 128}));
  EXPECT_TRUE(fails_with(read_as("a.psd", one_pixel_psd(1, false)), Fault::bad_input,
                         "Maximize Compatibility"));
}

TEST_F(ImageFile, JpegIsKnownByItsContent) {
  const Image opaque = test::painted_image({40, 24}, 4);
  const Bytes jpeg =
      must(read_file(saved_as(opaque, {"-quality", "100", "-interlace", "plane", "a.jpg"})));
  EXPECT_LE(test::largest_difference(must(read_as("misnamed.png", jpeg)), opaque), 4);
  EXPECT_TRUE(fails_with(read_image(saved_as(opaque, {"-colorspace", "cmyk", "b.jpg"})),
                         Fault::bad_input, "CMYK"));
}

TEST_F(ImageFile, AFileCutShortIsRefused) {
  for (const std::string name : {"a.png", "a.jpg", "a.bmp", "a.tga", "a.psd"}) {
    const Bytes whole = must(read_file(saved_as(test::noise_image({50, 40}, 5), {name})));
    for (const size_t length : {size_t{0}, size_t{9}, whole.size() / 2, whole.size() * 9 / 10}) {
      EXPECT_TRUE(fails_with(read_as(name, ByteView(whole).first(length)), Fault::bad_input, name))
          << length;
    }
  }
}

TEST_F(ImageFile, AHugeImageIsRefusedFromItsHeader) {
  const Bytes png = encode_png(Image({16385, 1}));
  EXPECT_TRUE(fails_with(read_as("wide.png", ByteView(png).first(40)), Fault::bad_input, "16384"));
  const Bytes tga_header{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x20, 0x4E, 0x20, 0x4E, 32, 0};
  EXPECT_TRUE(fails_with(read_as("huge.tga", tga_header), Fault::bad_input, "20000x20000"));
}

TEST_F(ImageFile, WhatIsNoImageIsNamed) {
  EXPECT_TRUE(fails_with(read_image(folder / "absent.png"), Fault::io, "absent.png"));
  EXPECT_TRUE(fails_with(read_as("a.png", bytes_of("hello")), Fault::bad_input, "not a PNG"));
  EXPECT_TRUE(
      fails_with(read_as("a.png", bytes_of("version 1\noid")), Fault::bad_input, "git lfs pull"));
}

}  // namespace
}  // namespace texelfit
