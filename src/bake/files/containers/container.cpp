#include "bake/files/containers/container.hpp"

#include <fmt/format.h>

#include <array>

#include "bake/files/containers/ktx.hpp"
#include "bake/files/containers/pkm.hpp"
#include "bake/files/containers/png_texture.hpp"
#include "bake/files/images/png.hpp"

namespace texelfit {
namespace {

bool holds_any(Format /*format*/) {
  return true;
}

// clang-format off
constexpr auto kContainers = std::to_array<ContainerInfo>({
  // value         name   signature      mips   notes
  {Container::ktx, "ktx", kKtxSignature, true,  true,  holds_any, write_ktx,         read_ktx},
  {Container::pkm, "pkm", kPkmSignature, false, false, pkm_holds, write_pkm,         read_pkm},
  {Container::png, "png", kPngSignature, false, true,  png_holds, write_png_texture, read_png_texture},
});
// clang-format on

}  // namespace

std::span<const ContainerInfo> all_containers() {
  return kContainers;
}

const ContainerInfo& info(Container container) {
  return kContainers[static_cast<size_t>(container)];
}

Status check_holds(Container container, Format format, bool mips) {
  const ContainerInfo& row = info(container);
  if (row.holds(format) && (row.holds_mips || !mips)) return {};
  return usage_error(fmt::format("a .{} file cannot hold {}; use --container ktx", row.name,
                                 row.holds(format) ? "mips" : info(format).name));
}

Format loaded_format(Container container, Format format) {
  return container == Container::png && format == Format::rgb8 ? Format::rgba8 : format;
}

Result<TextureFile> parse_texture(ByteView bytes) {
  std::vector<std::string_view> names;
  for (const ContainerInfo& row : kContainers) {
    if (text_of(bytes).starts_with(row.signature)) return row.read(bytes);
    names.push_back(row.name);
  }
  return bad_input(fmt::format("it is not a texture of a known kind ({})", fmt::join(names, ", ")));
}

}  // namespace texelfit
