#pragma once

#include "bake/job/font/font_options.hpp"
#include "bake/job/report.hpp"

namespace texelfit {

/// Bakes a font in memory, for the descriptor path `out`. Its files are the pages, NAME_0.EXT and
/// on, and then the descriptor, all in one folder.
Result<BakedAsset> run_font_job(const FontJobOptions& options, const Path& out,
                                const Runner& runner = {});

}  // namespace texelfit
