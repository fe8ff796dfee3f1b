#pragma once

#include "bake/job/texture_job.hpp"

namespace texelfit {

/// Stores each image as one texture. Options that cannot work for any image are refused here.
Result<TextureJob> encode_job(const EncodeJobOptions& options);

}  // namespace texelfit
