#pragma once

#include "bake/job/texture/texture_job.hpp"
#include "bake/texture/storage.hpp"

// `encode --format auto`.

namespace texelfit {

Status check_auto_format(const EncodeJobOptions& options);

/// Every path that the choice might lead to.
std::vector<Path> auto_format_outputs(const Path& stem, const TextureOptions& options);

/// What storages_for gives, less those that the container, transfer or engine rule out. A pair
/// stands for the engine's own way of splitting.
std::vector<Storage> usable_storages(const Picture& picture, const TextureOptions& options);

Result<BakedAsset> encode_in_best_format(Image image, const Path& stem,
                                         const EncodeJobOptions& options, const Runner& runner);

}  // namespace texelfit
