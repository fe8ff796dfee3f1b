#include "bake/project/assets/texture_survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "bake/files/image_file.hpp"
#include "bake/job/texture/auto_format.hpp"
#include "bake/job/texture/encode_job.hpp"
#include "bake/job/texture/etc1_alpha.hpp"
#include "bake/texture/estimate.hpp"

namespace texelfit {
namespace {

constexpr std::array kShrinkSteps{0.75, 0.5, 0.375, 0.25, 0.1875, 0.125, 0.0625};

std::vector<Storage> split_storages(const Picture& picture, const SplitJobOptions& split) {
  const Format color = split_color_format(split);
  if (picture.alpha == AlphaKind::opaque) return {{color}};
  std::vector<Storage> storages;
  for (const Format alpha : {color, eight_bit_format(split.texture)}) {
    if (check_storage(split.texture, {color, split_layout(split), alpha}))
      storages.push_back({color, Layout::pair, alpha});
  }
  return storages;
}

bool wants_a_split(const TextureRecipe& recipe) {
  const SplitJobOptions& split = recipe.split;
  return recipe.encode.format == Format::etc1 ||
         (!recipe.encode.format &&
          (split.alpha != AlphaStorage::automatic || split.layout == Layout::stacked));
}

/// Applies the options of `split` to a pair. Absent if they rule it out.
std::optional<TextureCandidate> as_split_wants(Storage pair, const Picture& picture,
                                               const SplitJobOptions& split, const Runner& runner) {
  pair.layout = split_layout(split);
  if (pair.layout == Layout::stacked && !fits_when_stacked(picture)) return std::nullopt;
  const bool automatic = split.alpha == AlphaStorage::automatic;
  if (pair.alpha_format != pair.format) {
    const bool wanted =
        pair.layout == Layout::pair && (automatic || split.alpha == AlphaStorage::a8);
    return wanted ? std::optional(TextureCandidate{pair}) : std::nullopt;
  }
  if (split.alpha == AlphaStorage::a8) return std::nullopt;
  if (pair.format != Format::etc1) return TextureCandidate{pair};
  pair.alpha_reading = alpha_reading(split);
  if (!is_alpha_judged(picture, split)) return TextureCandidate{pair};

  const Etc1Alpha alpha = best_etc1_alpha(picture, split, runner);
  if (!alpha.will_do && split.min_alpha_psnr) return std::nullopt;
  pair.alpha_reading = alpha.stored.reading;
  return TextureCandidate{.storage = pair, .bands = !alpha.will_do};
}

/// Not yet measured.
std::vector<TextureCandidate> candidates_under(const TextureRecipe& recipe,
                                               const std::optional<Storage>& named,
                                               const Picture& picture, const Runner& runner) {
  if (named) return {{*named}};
  std::vector<TextureCandidate> candidates;
  for (const Storage& storage : wants_a_split(recipe)
                                    ? split_storages(picture, recipe.split)
                                    : usable_storages(picture, recipe.encode.texture)) {
    if (storage.layout != Layout::pair) {
      candidates.push_back({storage});
    } else if (const auto split = as_split_wants(storage, picture, recipe.split, runner)) {
      candidates.push_back(*split);
    }
  }
  return candidates;
}

/// What the engine will hold, which for a PNG may be more than was stored.
size_t loaded_bytes(Storage storage, const Picture& picture, const TextureOptions& options) {
  const Container container = *container_of(options, storage.format);
  storage.format = loaded_format(container, storage.format);
  storage.alpha_format = loaded_format(container, storage.alpha_format);
  return storage.gpu_bytes(picture);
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
                                    const BuildContext& context) {
  TextureSubject subject{.shape = recipe.encode.texture.shape};
  TEXELFIT_ASSIGN(subject.image, read_image(source));
  TEXELFIT_TRY(context.sources.check_unchanged(source));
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
                                     const BuildContext& context) {
  const Runner& runner = context.runner;
  TEXELFIT_ASSIGN(TextureSubject subject, read_subject(source, recipe, context));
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
    for (TextureCandidate& candidate : candidates_under(recipe, subject.storage, picture, runner)) {
      candidate.shrunk_side = side;
      candidate.gpu_bytes = loaded_bytes(candidate.storage, picture, recipe.encode.texture);
      candidate.error = blur + estimate_error(picture, candidate.storage, encoding, runner);
      survey.candidates.push_back(candidate);
    }
  }
  if (survey.candidates.empty()) {
    return limit_error(
        fmt::format("{}: no format suits its alpha and size under its group's engine, container, "
                    "layout and min-alpha-psnr",
                    to_text(source)));
  }
  std::ranges::stable_sort(survey.candidates, {}, &TextureCandidate::gpu_bytes);
  return survey;
}

}  // namespace texelfit
