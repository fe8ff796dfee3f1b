#pragma once

#include <optional>
#include <span>

#include "bake/texture/storage.hpp"

namespace texelfit {

/// A smaller storage that missed the floor.
struct PassedOver {
  Storage storage;
  /// Absent when a finer ASTC block already missed by far.
  std::optional<double> psnr;
  /// By a full encode, rather than from sampled blocks.
  bool verified = false;
};

struct FormatChoice {
  Storage storage;
  /// Absent when none of the storages meets the floor.
  std::optional<StoredImage> stored;
  Quality quality;
  std::vector<PassedOver> passed_over;
};

/// The first of `storages` that reaches `min_psnr`. Sampled blocks rule out most, and the choice is
/// proved on the full encode.
FormatChoice choose_storage(const Picture& picture, std::span<const Storage> storages,
                            double min_psnr, const EncodeOptions& options,
                            const Runner& runner = {});

}  // namespace texelfit
