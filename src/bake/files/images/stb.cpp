#include "bake/files/images/stb.hpp"

#include <stb_image.h>

#include <cstdlib>
#include <memory>
#include <new>
#include <string_view>

#include "runtime/base/limits.hpp"

namespace texelfit {
namespace {

/// stb reads zeros past the end of a file and reports success, so the stream keeps watch.
struct WatchedStream {
  std::istream& stream;
  bool ran_out = false;
};

int read_watched(void* user, char* bytes, int wanted) {
  constexpr int kStbReadAhead = 128;
  auto& watched = *static_cast<WatchedStream*>(user);
  const auto count = static_cast<int>(watched.stream.read(bytes, wanted).gcount());
  watched.ran_out |= count == 0 || (count < wanted && wanted != kStbReadAhead);
  return count;
}

constexpr stbi_io_callbacks kStbCallbacks{
    read_watched,
    [](void* user, int count) {
      static_cast<WatchedStream*>(user)->stream.seekg(count, std::ios::cur);
    },
    [](void* user) { return static_cast<WatchedStream*>(user)->stream.eof() ? 1 : 0; },
};

std::istream& rewound(std::istream& stream) {
  stream.clear();
  return stream.seekg(0);
}

Error unreadable_by_stb() {
  return bad_input("the image is damaged, or of a kind that cannot be read; save it as PNG");
}

}  // namespace

Result<Image> decode_with_stb(std::istream& stream) {
  int width = 0;
  int height = 0;
  WatchedStream header{stream};
  if (stbi_info_from_callbacks(&kStbCallbacks, &header, &width, &height, nullptr) == 0) {
    return unreadable_by_stb();
  }
  // A top-down BMP states a negative height.
  TEXELFIT_TRY(checked_size(width, std::abs(int64_t{height})));

  WatchedStream whole{rewound(stream)};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&kStbCallbacks, &whole, &width, &height, nullptr, 4),
      stbi_image_free);
  if (whole.ran_out) return bad_input("the file ends before its last pixel");
  if (!pixels && stbi_failure_reason() == std::string_view("outofmem")) throw std::bad_alloc();
  if (!pixels) return unreadable_by_stb();
  return Image(ImageView(reinterpret_cast<const Rgba*>(pixels.get()), {width, height}));
}

}  // namespace texelfit
