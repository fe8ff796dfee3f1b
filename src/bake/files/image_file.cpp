#include "bake/files/image_file.hpp"

#include <algorithm>
#include <array>

#include "bake/files/images/jpeg.hpp"
#include "bake/files/images/psd.hpp"
#include "bake/files/images/stb.hpp"
#include "bake/files/read.hpp"

namespace texelfit {
namespace {

struct ImageKind {
  std::string_view extension;
  /// Empty for TGA, which is known by its name alone.
  std::string_view signature;
  Result<Image> (*decode)(std::istream&);
};

constexpr auto kImageKinds = std::to_array<ImageKind>({
    {".png", kPngSignature, decode_png},
    {".jpg", "\xFF\xD8\xFF", decode_jpeg},
    {".jpeg", "\xFF\xD8\xFF", decode_jpeg},
    {".bmp", "BM", decode_with_stb},
    {".psd", kPsdSignature, decode_psd},
    {".tga", "", decode_with_stb},
});

}  // namespace

bool has_image_extension(const Path& path) {
  const std::string extension = lower_extension(path);
  return std::any_of(kImageKinds.begin(), kImageKinds.end(),
                     [&](const ImageKind& kind) { return kind.extension == extension; });
}

Result<Image> read_image(const Path& path) {
  TEXELFIT_ASSIGN(const Bytes start, read_start(path, kPngSignature.size()));
  if (start.empty()) return bad_input("the file is empty").about(to_text(path));
  for (const ImageKind& kind : kImageKinds) {
    if (kind.signature.empty() ? lower_extension(path) == kind.extension
                               : text_of(start).starts_with(kind.signature)) {
      TEXELFIT_ASSIGN(std::ifstream stream, open_file(path));
      return kind.decode(stream).about(to_text(path));
    }
  }
  const bool lfs_pointer = text_of(start) == "version ";
  return bad_input(lfs_pointer ? "it looks like a Git LFS pointer, not an image; run `git lfs pull`"
                               : "it is not a PNG, JPEG, TGA, BMP or PSD image")
      .about(to_text(path));
}

}  // namespace texelfit
