#include "bake/project/assets/texture_survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "bake/files/image_file.hpp"
#include "bake/job/auto_format.hpp"
#include "bake/job/encode_job.hpp"
#include "bake/texture/banding.hpp"
#include "bake/texture/estimate.hpp"

namespace texelfit {
namespace {

constexpr std::array kShrinkSteps{0.75, 0.5, 0.375, 0.25, 0.1875, 0.125, 0.0625};

std::vector<Storage> split_storages(const TextureRecipe& recipe) {
  std::vector<Storage> storages;
  for (const Format alpha : {Format::etc1, eight_bit_format(recipe.encode.texture)}) {
    if (check_storage(recipe.encode.texture, {Format::etc1, split_layout(recipe.split), alpha}))
      storages.push_back({Format::etc1, Layout::pair, alpha});
  }
  return storages;
}

bool wants_a_split(const TextureRecipe& recipe) {
  const SplitJobOptions& split = recipe.split;
  return recipe.encode.format == Format::etc1 ||
         (!recipe.encode.format &&
          (split.alpha != AlphaStorage::automatic || split.layout == Layout::stacked));
}

/// Applies the options of `split` to the pairs among `storages`.
void narrow_pairs(std::vector<Storage>& storages, const Picture& picture,
                  const SplitJobOptions& split, const Runner& runner) {
  const AlphaReading reading = alpha_reading(split);
  const auto has_good_etc1_alpha = [&] {
    return !split.min_alpha_psnr ||
           assess_alpha(picture.subject(), store_alpha(picture, Format::etc1, runner, reading),
                        runner)
                   .psnr >= *split.min_alpha_psnr;
  };
  std::erase_if(storages, [&](const Storage& storage) {
    if (storage.layout != Layout::pair) return false;
    if (storage.alpha_format == Format::etc1)
      return split.alpha == AlphaStorage::a8 || !has_good_etc1_alpha();
    return split.alpha == AlphaStorage::etc1 || split.alpha == AlphaStorage::etc1_luma ||
           split.layout == Layout::stacked;
  });
  for (Storage& storage : storages) {
    if (storage.layout != Layout::pair) continue;
    storage.layout = split_layout(split);
    storage.alpha_reading = reading;
  }
}

std::vector<Storage> storages_under(const TextureRecipe& recipe,
                                    const std::optional<Storage>& named, const Picture& picture,
                                    const Runner& runner) {
  if (named) return {*named};
  std::vector<Storage> storages;
  if (!wants_a_split(recipe)) {
    storages = usable_storages(picture, recipe.encode.texture);
  } else if (picture.alpha == AlphaKind::opaque) {
    storages = {{Format::etc1}};
  } else {
    storages = split_storages(recipe);
  }
  narrow_pairs(storages, picture, recipe.split, runner);
  return storages;
}

/// 0 for the full size, then the longest sides that the recipe allows.
std::vector<int> sides_to_try(Size size, const TextureRecipe& recipe) {
  const int longest = std::max(size.width, size.height);
  std::vector<int> sides{0};
  for (const double scale : kShrinkSteps) {
    const auto side = static_cast<int>(std::ceil(longest * scale));
    const bool halves = std::exp2(std::round(std::log2(scale))) == scale;
    const bool allowed = scale >= recipe.min_scale &&
                         (halves || recipe.encode.texture.shape.pot == PowerOfTwo::keep);
    if (allowed && side < longest && side != sides.back()) sides.push_back(side);
  }
  return sides;
}

}  // namespace

std::string TextureCandidate::name() const {
  return shrunk_side == 0 ? storage.name()
                          : fmt::format("{} at {} px", storage.name(), shrunk_side);
}

Result<TextureSubject> read_subject(const Path& source, const TextureRecipe& recipe,
                                    const Workshop& workshop) {
  TextureSubject subject{.shape = recipe.encode.texture.shape};
  TEXELFIT_ASSIGN(subject.image, read_image(source));
  TEXELFIT_TRY(workshop.sources.check_unchanged(source));
  if (recipe.encode.drop_alpha) make_opaque(subject.image.view());
  if (recipe.encode.format && !wants_a_split(recipe)) {
    TEXELFIT_ASSIGN(
        subject.storage,
        fit_to_format(subject.image, subject.shape, recipe.encode).about(to_text(source)));
  }
  return subject;
}

Picture picture_of(Image image, ShapeOptions shape, int shrunk_side, Layout layout,
                   const Runner& runner) {
  if (shrunk_side > 0) shape.max_size = shrunk_side;
  Picture picture = shape_picture(std::move(image), shape, layout, runner);
  bleed_levels(picture, runner);
  return picture;
}

Image stretch_to(const Picture& full, ImageView small, const Runner& runner) {
  return resample(small, full.notes.picture, Content::data, runner);
}

double stretched_error(const Picture& full, ImageView stretched, const Runner& runner) {
  const StoredImage as_if_plain{.color = {Format::rgba8}};
  const Measures measures = full.hides_color() ? Measures::straight : Measures::premultiplied;
  return headline_error(full, as_if_plain, measure(full.subject(), stretched, measures, runner));
}

Result<TextureSurvey> survey_texture(const Path& source, const TextureRecipe& recipe,
                                     const Workshop& workshop) {
  const Runner& runner = workshop.runner;
  TEXELFIT_ASSIGN(TextureSubject subject, read_subject(source, recipe, workshop));
  const Image original = recipe.min_scale < 1 ? subject.image : Image();
  const Picture full =
      picture_of(std::move(subject.image), subject.shape, 0, Layout::plain, runner);
  const EncodeOptions encoding{recipe.encode.texture.effort, recipe.encode.dither};

  TextureSurvey survey{full.notes.picture};
  for (const int side : sides_to_try(survey.size, recipe)) {
    const Picture shrunk =
        side > 0 ? picture_of(original, subject.shape, side, Layout::plain, runner) : Picture();
    const Picture& picture = side > 0 ? shrunk : full;
    // What shrinking loses and what encoding loses are nearly independent, so they add.
    const double blur =
        side > 0 ? stretched_error(full, stretch_to(full, shrunk.subject(), runner), runner) : 0;
    for (const Storage& storage : storages_under(recipe, subject.storage, picture, runner)) {
      survey.candidates.push_back({storage, side, storage.gpu_bytes(picture),
                                   blur + estimate_error(picture, storage, encoding, runner)});
    }
  }
  if (survey.candidates.empty()) {
    return limit_error(
        fmt::format("{}: no format suits both its alpha and its group's engine, container, layout "
                    "and min-alpha-psnr",
                    to_text(source)));
  }
  std::ranges::stable_sort(survey.candidates, {}, &TextureCandidate::gpu_bytes);
  return survey;
}

}  // namespace texelfit
