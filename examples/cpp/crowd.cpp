// Dresses a crowd from one look, as ETC1 with mips. Characters that look alike have the same key,
// so they share a texture and are merged only once.
//
//   texelfit pack examples/game/looks/face.toml -o face.txlook
//   example_cpp face.txlook

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <map>
#include <vector>

#include "texelfit/texelfit.hpp"

namespace {

/// Stands in for a texture on the GPU: its levels, largest first.
using GpuTexture = std::vector<std::vector<uint8_t>>;

void check(texelfit::Status status) {
  if (status) return;
  std::fprintf(stderr, "%s\n", status.text());
  std::exit(EXIT_FAILURE);
}

GpuTexture merge_and_upload(texelfit::Compositor& compositor) {
  texelfit_progress progress = TEXELFIT_UNCHANGED;
  check(compositor.update(progress));
  GpuTexture texture;
  for (int32_t index = 0; index < compositor.level_count(); ++index) {
    // GLES2 takes ETC1 only in whole levels: this is where glCompressedTexImage2D goes.
    texelfit_level level;
    check(compositor.get_level(TEXELFIT_TEXTURE_COLOR, index, level));
    const auto* first = static_cast<const uint8_t*>(level.data);
    texture.emplace_back(first, first + level.size);
  }
  return texture;
}

}  // namespace

int main(int argc, char** argv) {
  std::ifstream file(argc == 2 ? argv[1] : "face.txlook", std::ios::binary);
  const std::vector<char> pack(std::istreambuf_iterator<char>(file), {});
  texelfit::Look look;
  check(look.open(pack.data(), pack.size()));

  auto options = texelfit::defaults<texelfit::Compositor::Options>();
  options.format = TEXELFIT_FORMAT_ETC1;
  options.mips = 1;
  texelfit::Compositor compositor;
  check(compositor.create(look, options));

  constexpr int kCrowd = 50;
  const int32_t mouth = look.find_layer("mouth");
  const int32_t expressions = std::max(1, look.option_count(mouth));
  std::map<uint64_t, GpuTexture> textures;
  for (int character = 0; character < kCrowd; ++character) {
    const int32_t expression = character % expressions;
    check(compositor.layer(mouth).set_image(look.option_image(mouth, expression)));
    check(compositor.layer(look.find_layer("glasses")).set_visible(character % 5 == 0));

    uint64_t key = 0;
    check(compositor.key(key));
    if (const auto [entry, is_new] = textures.try_emplace(key); is_new) {
      entry->second = merge_and_upload(compositor);
    }
  }
  std::printf("%d characters share %zu textures\n", kCrowd, textures.size());
}
