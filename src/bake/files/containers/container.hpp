#pragma once

#include <span>
#include <string_view>

#include "bake/files/texture_notes.hpp"
#include "runtime/codec/texture.hpp"

namespace texelfit {

enum class Container { ktx, ktx2, pkm, astc, png };

/// A texture as a file holds it.
struct TextureFile {
  Container container = Container::ktx;
  Texture texture;
  TextureNotes notes;
  /// Other tools' files have none: `notes` then holds only what the container's own fields say.
  bool has_notes = false;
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

// What the readers share.

Error not_two_dimensional();

/// 0 stands for one level.
Result<int> checked_level_count(uint32_t stated, Size size);

Status check_level_bytes(size_t stated, size_t needed, Format format, Size size);

/// For a container that is a header and then one level.
Result<TextureFile> read_only_level(ByteReader& file, Container container, Format format,
                                    Size size);

/// Fills in `file.notes` from their text.
Status take_notes(std::string_view text, TextureFile& file);

}  // namespace texelfit
