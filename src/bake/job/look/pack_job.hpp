#pragma once

#include "bake/job/option.hpp"
#include "bake/job/report.hpp"
#include "runtime/base/runner.hpp"

namespace texelfit {

struct PackJobOptions {
  Path look;
  Path out;
};

Options options_of(PackJobOptions& options);

/// A look's .txlook file. The report's output is the texture that a game merges from it.
Result<BakedAsset> pack_look(const PackJobOptions& options, const Runner& runner);

bool is_look_pack_file(const Path& path);
Result<Facts> describe_look_pack(const Path& path);

}  // namespace texelfit
