#pragma once

#include <map>

#include "bake/job/batch.hpp"

namespace texelfit {

/// What an art folder holds. Names are relative to it.
struct ArtSurvey {
  /// Images by top-level folder; "" holds those that are in none.
  std::map<std::string, std::vector<std::string>> images;
  /// Those that belong to looks, and are not among `images`.
  std::vector<std::string> layers;
  std::vector<std::string> looks;
  std::vector<std::string> fonts;
  std::vector<std::string> texts;
  /// The images as ETC1, with a second texture for those with alpha; and the looks, merged.
  size_t gpu_bytes = 0;
};

Result<ArtSurvey> survey_art(const Path& folder, const ThreadPool& pool, const Progress& progress);

}  // namespace texelfit
