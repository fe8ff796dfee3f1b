#pragma once

#include "bake/job/texture/texture_job.hpp"
#include "bake/texture/storage.hpp"

namespace texelfit {

/// Stores each image as one texture. Options that cannot work for any image are refused here.
Result<TextureJob> encode_job(EncodeJobOptions options);

/// How an image goes into the format that `options` names. For a8, an opaque image is made grey
/// data.
Result<Storage> fit_to_format(Image& image, ShapeOptions& shape, const EncodeJobOptions& options);

/// What the user should know of the storage that fit_to_format made of the format they asked for.
std::vector<std::string> notes_on_format(const Picture& picture, const Storage& storage,
                                         Format asked);

}  // namespace texelfit
