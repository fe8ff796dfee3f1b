#include "bake/job/texture/etc1_alpha.hpp"

#include <fmt/core.h>

#include "bake/job/texture/texture_preset.hpp"
#include "bake/texture/banding.hpp"

namespace texelfit {
namespace {

/// What is wrong with this ETC1 alpha; empty when it will do.
std::string alpha_complaint(const Picture& picture, const StoredAlpha& etc1,
                            const SplitJobOptions& options, const Runner& runner) {
  if (!is_alpha_judged(picture, options)) return {};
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
  return options.alpha == AlphaStorage::automatic && engine &&
         info(engine).shaders.picked_by_texture;
}

}  // namespace

bool is_alpha_judged(const Picture& picture, const SplitJobOptions& options) {
  return picture.alpha == AlphaKind::soft &&
         (options.alpha == AlphaStorage::automatic || options.min_alpha_psnr);
}

Etc1Alpha best_etc1_alpha(const Picture& picture, const SplitJobOptions& options,
                          const Runner& runner) {
  Etc1Alpha alpha{store_alpha(picture, Format::etc1, runner, alpha_reading(options))};
  alpha.complaint = alpha_complaint(picture, alpha.stored, options, runner);
  alpha.will_do = alpha.complaint.empty();
  if (!alpha.will_do && may_choose_luma(options)) {
    alpha.stored = store_alpha(picture, Format::etc1, runner, AlphaReading::luma);
    alpha.will_do = alpha_complaint(picture, alpha.stored, options, runner).empty();
  }
  return alpha;
}

}  // namespace texelfit
