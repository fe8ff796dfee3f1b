#pragma once

#include "bake/job/texture_job.hpp"
#include "bake/texture/storage.hpp"

// `encode --format auto`.

namespace texelfit {

Status check_auto_format(const EncodeJobOptions& options);

/// What storages_for gives, less those that the container or transfer rule out.
std::vector<Storage> usable_storages(const Picture& picture, const TextureOptions& options);

/// NAME_S and NAME_A for a pair, or else NAME.
TexturePaths paths_for(const Storage& storage, const Path& stem, Container container);

Result<BakedAsset> encode_in_best_format(Image image, const Path& stem,
                                         const EncodeJobOptions& options, const Runner& runner);

}  // namespace texelfit
