#include "bake/job/texture/split_job.hpp"

#include <fmt/core.h>

#include "bake/job/texture/etc1_alpha.hpp"
#include "runtime/base/limits.hpp"

namespace texelfit {
namespace {

/// Why alpha cannot have 8 bits beside the colour; empty when it can.
std::string eight_bit_obstacle(const SplitJobOptions& options) {
  const Status status = check_storage(
      options.texture,
      {split_color_format(options), split_layout(options), eight_bit_format(options.texture)});
  return status ? "" : status.error().message;
}

struct ChosenAlpha {
  StoredAlpha stored;
  std::string note;
};

Result<ChosenAlpha> choose_alpha(const Picture& picture, const SplitJobOptions& options,
                                 const Runner& runner) {
  if (is_lossless(options) && !eight_bit_obstacle(options).empty()) {
    return ChosenAlpha{store_alpha(picture, Format::rgb8, runner)};
  }
  if (is_lossless(options) || options.alpha == AlphaStorage::a8) {
    return ChosenAlpha{store_alpha(picture, eight_bit_format(options.texture), runner)};
  }

  auto [etc1, complaint, will_do] = best_etc1_alpha(picture, options, runner);
  if (complaint.empty()) return ChosenAlpha{std::move(etc1)};
  if (will_do) return ChosenAlpha{std::move(etc1), complaint + ", so alpha is stored as luma"};
  if (options.alpha != AlphaStorage::automatic)
    return limit_error(complaint + "; use --alpha auto");
  if (const std::string obstacle = eight_bit_obstacle(options); !obstacle.empty()) {
    return ChosenAlpha{std::move(etc1), fmt::format("warning: {}, but {}", complaint, obstacle)};
  }
  return ChosenAlpha{store_alpha(picture, eight_bit_format(options.texture), runner),
                     complaint + ", so alpha has 8 bits"};
}

Result<BakedAsset> split_image(Image image, const Path& stem, const SplitJobOptions& options,
                               const Runner& runner) {
  Picture picture =
      shape_picture(std::move(image), options.texture.shape, split_layout(options), runner);
  if (picture.notes.layout == Layout::stacked && !fits_when_stacked(picture)) {
    return limit_error(fmt::format(
        "stacked, it would be over {} high; use --layout pair or --max-size", kMaxImageSide));
  }
  // The joint encoder bleeds as it goes, except in the last levels of a stack.
  if (is_lossless(options) ||
      (split_layout(options) == Layout::stacked && options.texture.shape.mips)) {
    bleed_levels(picture, runner);
  }

  StoredImage stored;
  ChosenAlpha alpha;
  if (picture.alpha == AlphaKind::opaque) {
    stored = store_plain(picture, split_color_format(options), {options.texture.effort}, runner);
  } else if (is_lossless(options) && picture.notes.layout == Layout::stacked) {
    stored = store_lossless_stack(picture);
  } else {
    TEXELFIT_ASSIGN(alpha, choose_alpha(picture, options, runner));
    stored = store_split(picture, std::move(alpha.stored), split_color_format(options),
                         options.texture.effort, runner);
  }

  const TexturePaths paths = split_paths(stem, split_color_format(options), options.texture);
  BakedAsset asset = finish_texture(std::move(picture), stored, paths, options.texture, runner);
  if (!alpha.note.empty()) asset.report.notes.push_back(alpha.note);
  return asset;
}

}  // namespace

Result<TextureJob> split_job(SplitJobOptions options) {
  const Format color = split_color_format(options);
  TEXELFIT_ASSIGN(options.texture, with_preset(options.texture, color));
  TEXELFIT_TRY(check_storage(options.texture,
                             {color, split_layout(options), color, alpha_reading(options)}));
  if (split_layout(options) == Layout::stacked && options.texture.srgb == true) {
    return usage_error(
        "--transfer srgb would bend the alpha half of a stacked texture; use --layout pair");
  }
  if (is_lossless(options) &&
      (options.alpha == AlphaStorage::etc1 || options.alpha == AlphaStorage::etc1_luma)) {
    return usage_error("a .png file is lossless and cannot hold ETC1 alpha; leave out --alpha");
  }
  if (const std::string obstacle = eight_bit_obstacle(options);
      options.alpha == AlphaStorage::a8 && !obstacle.empty()) {
    return usage_error(obstacle +
                       (options.texture.engine
                            ? "; use --alpha etc1"
                            : "; use --layout pair with --container ktx, or --alpha etc1"));
  }
  return TextureJob{[options](const Path& stem) {
                      const TexturePaths paths =
                          split_paths(stem, split_color_format(options), options.texture);
                      return std::vector{paths.color, paths.alpha};
                    },
                    [options](Image image, const Path& stem, const Runner& runner) {
                      return split_image(std::move(image), stem, options, runner);
                    },
                    options.texture.engine};
}

}  // namespace texelfit
