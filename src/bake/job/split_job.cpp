#include "bake/job/split_job.hpp"

#include <fmt/core.h>

#include "bake/texture/banding.hpp"
#include "runtime/base/limits.hpp"

namespace texelfit {
namespace {

bool is_lossless(const SplitJobOptions& options) {
  return options.texture.container == Container::png;
}

Format color_format(const SplitJobOptions& options) {
  return is_lossless(options) ? Format::rgb8 : Format::etc1;
}

/// Why alpha cannot have 8 bits beside the colour; empty when it can.
std::string eight_bit_obstacle(const SplitJobOptions& options) {
  const Status status = check_storage(
      options.texture,
      {color_format(options), split_layout(options), eight_bit_format(options.texture)});
  return status ? "" : status.error().message;
}

/// What is wrong with this ETC1 alpha; empty when it will do.
std::string alpha_complaint(const Picture& picture, const StoredAlpha& etc1,
                            const SplitJobOptions& options, const Runner& runner) {
  if (picture.alpha != AlphaKind::soft) return {};
  if (options.alpha != AlphaStorage::automatic && !options.min_alpha_psnr) return {};
  const AlphaDamage damage = assess_alpha(picture.subject(), etc1, runner);
  if (options.min_alpha_psnr) {
    if (damage.psnr >= *options.min_alpha_psnr) return {};
    return fmt::format("ETC1 alpha reaches {:.2f} dB, under --min-alpha-psnr {}", damage.psnr,
                       *options.min_alpha_psnr);
  }
  if (!damage.bands()) return {};
  return fmt::format("ETC1 would band {:.0f}% of its visible area", 100 * damage.banded_share);
}

/// Without an engine, the user may well draw with a stock shader, which reads red.
bool may_choose_luma(const SplitJobOptions& options) {
  const std::optional<Engine> engine = options.texture.engine;
  return engine && info(engine).shaders.draws({split_layout(options), Coverage::luma});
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

  StoredAlpha etc1 = store_alpha(picture, Format::etc1, runner, alpha_reading(options));
  std::string complaint = alpha_complaint(picture, etc1, options, runner);
  if (complaint.empty()) return ChosenAlpha{std::move(etc1)};
  if (options.alpha != AlphaStorage::automatic)
    return limit_error(complaint + "; use --alpha auto");
  if (may_choose_luma(options)) {
    etc1 = store_alpha(picture, Format::etc1, runner, AlphaReading::luma);
    std::string luma_complaint = alpha_complaint(picture, etc1, options, runner);
    if (luma_complaint.empty())
      return ChosenAlpha{std::move(etc1), complaint + ", so alpha is stored as luma"};
    complaint = std::move(luma_complaint);
  }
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
  if (picture.notes.layout == Layout::stacked && 2 * picture.size().height > kMaxImageSide) {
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
    stored = store_plain(picture, color_format(options), {options.texture.effort}, runner);
  } else if (is_lossless(options) && picture.notes.layout == Layout::stacked) {
    stored = store_lossless_stack(picture);
  } else {
    TEXELFIT_ASSIGN(alpha, choose_alpha(picture, options, runner));
    stored = store_split(picture, std::move(alpha.stored), color_format(options),
                         options.texture.effort, runner);
  }

  const TexturePaths paths = split_paths(stem, color_format(options), options.texture);
  BakedAsset asset = finish_texture(std::move(picture), stored, paths, options.texture, runner);
  if (!alpha.note.empty()) asset.report.notes.push_back(alpha.note);
  if (std::error_code ignored; !stored.alpha && exists(paths.alpha, ignored)) {
    asset.report.notes.push_back(fmt::format(
        "warning: it needs no alpha texture now; delete the earlier {}", to_text(paths.alpha)));
  }
  return asset;
}

}  // namespace

Result<TextureJob> split_job(SplitJobOptions options) {
  const Format color = color_format(options);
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
                          split_paths(stem, color_format(options), options.texture);
                      return std::vector{paths.color, paths.alpha};
                    },
                    [options](Image image, const Path& stem, const Runner& runner) {
                      return split_image(std::move(image), stem, options, runner);
                    },
                    options.texture.engine};
}

}  // namespace texelfit
