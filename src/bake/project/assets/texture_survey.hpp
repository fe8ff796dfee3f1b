#pragma once

#include "bake/project/assets/built_asset.hpp"
#include "bake/project/project.hpp"
#include "bake/texture/storage.hpp"

// The first step of a build: what each way of storing an image would cost and lose.

namespace texelfit {

struct TextureCandidate {
  Storage storage;
  /// The longest side, where the image is shrunk to save bytes; otherwise 0.
  int shrunk_side = 0;
  size_t gpu_bytes = 0;
  /// Estimated mean squared error against the full-size picture.
  double error = 0;
  /// Whether its ETC1 alpha shows steps, by the rule of `split`.
  bool bands = false;

  /// Such as "astc-6x6 at 512 px".
  std::string name() const;
};

struct TextureSurvey {
  /// Of the full-size picture.
  Size size;
  /// From the fewest bytes up.
  std::vector<TextureCandidate> candidates;
};

auto fields(Is<Storage> auto& storage) {
  return std::tie(storage.format, storage.layout, storage.alpha_format, storage.alpha_reading);
}
auto fields(Is<TextureCandidate> auto& candidate) {
  return std::tie(candidate.storage, candidate.shrunk_side, candidate.gpu_bytes, candidate.error,
                  candidate.bands);
}
auto fields(Is<TextureSurvey> auto& survey) {
  return std::tie(survey.size, survey.candidates);
}

/// An image with what its recipe makes of it before any size or format is chosen.
struct TextureSubject {
  Image image;
  ShapeOptions shape;
  /// Where the recipe names a format.
  std::optional<Storage> storage;
};

Result<TextureSubject> read_subject(const Path& source, const TextureRecipe& recipe,
                                    const BuildContext& context);

/// Bled, and no longer than `shrunk_side` unless that is 0.
Picture picture_of(Image image, ShapeOptions shape, int shrunk_side, Layout layout,
                   const Runner& runner);

/// The error of a smaller picture when a GPU stretches it over the full-size one.
double stretched_error(const Picture& full, ImageView stretched, const Runner& runner);

/// Bilinear, on the values as they are stored.
Image stretch_to(const Picture& full, ImageView small, const Runner& runner);

Result<TextureSurvey> survey_texture(const Path& source, const TextureRecipe& recipe,
                                     const BuildContext& context);

}  // namespace texelfit
