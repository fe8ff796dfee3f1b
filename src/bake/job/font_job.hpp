#pragma once

#include "bake/job/font_options.hpp"
#include "bake/job/report.hpp"

namespace texelfit {

struct FontAsset {
  /// The pages, NAME_0.EXT and on, and then the descriptor. All lie in one folder.
  BakedAsset baked;
  /// Every file that was read. None is among the outputs.
  std::vector<Path> inputs;
};

/// Bakes a font in memory, for the descriptor path `out`.
Result<FontAsset> run_font_job(const FontJobOptions& options, const Path& out,
                               const Runner& runner = {});

}  // namespace texelfit
