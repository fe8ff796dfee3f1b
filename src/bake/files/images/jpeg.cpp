#include "bake/files/images/jpeg.hpp"

#include <turbojpeg.h>

#include <iterator>
#include <memory>
#include <new>

#include "runtime/base/bytes.hpp"
#include "runtime/base/limits.hpp"

namespace texelfit {

Result<Image> decode_jpeg(std::istream& stream) {
  const Bytes file(std::istreambuf_iterator<char>(stream), {});
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
  if (!decoder) throw std::bad_alloc();
  const auto damaged = [&] {
    return bad_input(std::string("the JPEG is damaged: ") + tjGetErrorStr2(decoder.get()));
  };

  int width = 0;
  int height = 0;
  int subsampling = 0;
  int space = 0;
  // `long` has 32 bits on Windows.
  const auto file_size = static_cast<unsigned long>(file.size());
  if (tjDecompressHeader3(decoder.get(), file.data(), file_size, &width, &height, &subsampling,
                          &space) != 0) {
    return damaged();
  }
  if (space == TJCS_CMYK || space == TJCS_YCCK)
    return bad_input("the JPEG is CMYK; save it as RGB");
  TEXELFIT_ASSIGN(const Size size, checked_size(width, height));

  Image image(size);
  // A file that ends early is only a warning to libjpeg, which would fill the rest with grey.
  if (tjDecompress2(decoder.get(), file.data(), file_size, &image.at(0, 0).r, width, 0, height,
                    TJPF_RGBA,
                    TJFLAG_ACCURATEDCT | TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0) {
    return damaged();
  }
  return image;
}

}  // namespace texelfit
