#pragma once

#include "bake/job/texture/texture_job.hpp"

namespace texelfit {

/// Stores each image's colour and alpha apart. Options that cannot work for any image are refused
/// here.
Result<TextureJob> split_job(SplitJobOptions options);

}  // namespace texelfit
