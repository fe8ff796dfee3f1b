#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bake/files/texture_notes.hpp"
#include "runtime/codec/texture.hpp"

namespace texelfit {

enum class Container { ktx, pkm, png };

/// A texture as a file holds it. Other tools' files may have no notes.
struct TextureFile {
  Container container = Container::ktx;
  Texture texture;
  std::optional<TextureNotes> notes;
};

struct ContainerInfo {
  Container value;
  /// Also the extension.
  std::string_view name;
  std::string_view signature;
  bool holds_mips;
  /// Otherwise the notes go into a small file beside it.
  bool holds_notes;
  bool (*holds)(Format);
  /// The texture must pass check_holds.
  Bytes (*write)(const Texture&, const TextureNotes&);
  Result<TextureFile> (*read)(ByteView);
};

std::span<const ContainerInfo> all_containers();
const ContainerInfo& info(Container container);

/// A usage error that names a container which would do.
Status check_holds(Container container, Format format, bool mips);

/// The format that an engine holds after loading: PNG's RGB becomes RGBA.
Format loaded_format(Container container, Format format);

/// Any container, told by its signature. Every size is checked, so the levels are safe to decode.
Result<TextureFile> parse_texture(ByteView bytes);

}  // namespace texelfit
