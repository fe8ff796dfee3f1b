#pragma once

#include <string>
#include <variant>
#include <vector>

#include "bake/files/containers/container.hpp"
#include "bake/files/write.hpp"

// What every command that bakes has to say, for the table and for --json.

namespace texelfit {

/// A figure or word particular to one kind of asset. `key` is its name in JSON.
struct Fact {
  std::string key;
  std::variant<bool, int64_t, double, std::string> value;
};

using Facts = std::vector<Fact>;

struct OutputRecord {
  Path path;
  /// "color", "alpha" or "page".
  std::string role;
  /// As the engine holds it after loading.
  Format format = Format::rgba8;
  Size size;
  int levels = 1;

  size_t gpu_bytes() const;
};

struct AssetReport {
  Path source;
  /// The same asset as plain RGBA8: the "before".
  size_t rgba8_bytes = 0;
  double psnr = 0;
  std::vector<OutputRecord> outputs;
  Facts facts;
  /// Choices that were made for the user, and warnings.
  std::vector<std::string> notes;
  /// Every file that was read, and once write_asset has run every file that was written.
  std::vector<Path> inputs;
  std::vector<Path> written;

  size_t gpu_bytes() const;
  /// Such as "etc1+a8", or "3 x rgba8" for the pages of a font.
  std::string formats_text() const;
};

/// An asset in memory, ready for write_asset.
struct BakedAsset {
  AssetReport report;
  std::vector<OutputFile> files;
  /// Where an earlier run may have left an alpha texture, which would be drawn with the new colour.
  Path unused_alpha;

  /// Adds the texture's files and its record.
  void add_texture(const Path& path, std::string role, Container container, const Texture& texture,
                   const TextureNotes& notes);
};

/// Writes all of its files or none, and never over one of its inputs. Removes the unused alpha.
Result<AssetReport> write_asset(BakedAsset asset);

struct BakeReport {
  std::vector<AssetReport> assets;
  /// Inputs that failed while the rest were done.
  std::vector<Error> failures;
};

/// Such as "1.50 MiB".
std::string byte_count_text(size_t bytes);

}  // namespace texelfit
