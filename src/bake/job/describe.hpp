#pragma once

#include "bake/job/report.hpp"

namespace texelfit {

/// What `info` says of a file of any kind that texelfit reads.
Result<Facts> describe_file(const Path& path);

}  // namespace texelfit
