#pragma once

#include <map>

#include "bake/job/batch.hpp"

namespace texelfit {

struct FoundFont {
  std::string file;
  /// Of a file with several faces; the one that suits the text's language is first.
  std::vector<std::string> faces;
};

/// What an art folder holds. Names are relative to it.
struct ArtSurvey {
  /// Images by top-level folder; "" holds those that are in none.
  std::map<std::string, std::vector<std::string>> images;
  /// Not among `images`: the layers of looks, and such as a PSD beside the PNG that it made.
  std::vector<std::string> left_out;
  std::vector<std::string> looks;
  std::vector<FoundFont> fonts;
  std::vector<std::string> texts;
  /// The images as ETC1, with a second texture for those with alpha; and the looks, merged.
  size_t gpu_bytes = 0;
  std::vector<std::string> warnings;
};

Result<ArtSurvey> survey_art(const Path& folder, const ThreadPool& pool, const Progress& progress);

}  // namespace texelfit
