#pragma once

#include "bake/job/texture/texture_options.hpp"
#include "bake/texture/storage.hpp"

// What an engine's row makes of a texture job's options: defaults, refusals and file names.

namespace texelfit {

/// Fills in the engine's row order, size rules and device. `format` is absent for `auto`.
Result<TextureOptions> with_preset(TextureOptions options, std::optional<Format> format);

/// Refuses options that contradict each other, or a format that the container, device or engine
/// lacks.
Status check_texture_options(const TextureOptions& options, Format format);

/// The same for every texture of a storage, and refuses what nothing in the engine would draw.
Status check_storage(const TextureOptions& options, const Storage& storage);

Status check_device_has(std::optional<Device> device, Format format);

/// The kind of 8-bit texture that a shader reads as red.
Format eight_bit_format(const TextureOptions& options);

/// An opaque grey picture in a format of one channel.
Storage grey_storage(Format format, const TextureOptions& options);

/// Whether the halves are left for an engine's own compressor.
bool is_lossless(const SplitJobOptions& options);
Format split_color_format(const SplitJobOptions& options);
Layout split_layout(const SplitJobOptions& options);
/// Luma only where it is asked for by name.
AlphaReading alpha_reading(const SplitJobOptions& options);

Result<Container> container_of(const TextureOptions& options, Format format);

struct TexturePaths {
  Container container;
  Path color;
  Path alpha;
};

/// NAME.EXT. It has an alpha path only if the engine would look for one beside that name. The
/// format must pass check_texture_options.
TexturePaths plain_paths(const Path& stem, Format format, const TextureOptions& options);

/// NAME_S.EXT and NAME_A.EXT, or the engine's own names. `format` is the colour's.
TexturePaths split_paths(const Path& stem, Format format, const TextureOptions& options);

/// split_paths for a pair, or else plain_paths.
TexturePaths paths_for(const Storage& storage, const Path& stem, const TextureOptions& options);

/// Where some engine would look for a colour texture's alpha.
std::vector<Path> alpha_paths_for(const Path& color);

}  // namespace texelfit
