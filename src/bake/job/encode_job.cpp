#include "bake/job/encode_job.hpp"

#include <fmt/core.h>

namespace texelfit {
namespace {

/// Rec. 709 weights in 256ths, so that grey stays as it is.
void to_grey(Image& image) {
  for (Rgba& pixel : image.pixels()) {
    pixel.r = pixel.g = pixel.b =
        static_cast<uint8_t>((54 * pixel.r + 183 * pixel.g + 19 * pixel.b + 128) / 256);
  }
}

Result<BakedAsset> encode_image(Image image, const Path& stem, const EncodeJobOptions& options,
                                const Runner& runner) {
  if (options.drop_alpha) make_opaque(image.view());
  const bool opaque = classify_alpha(image) == AlphaKind::opaque;
  Format format = options.format;
  if (!opaque && !info(format).has_alpha()) {
    return bad_input(
        fmt::format("it has alpha, which {} cannot hold; use `texelfit split`, a format with "
                    "alpha, or --drop-alpha",
                    info(format).name));
  }

  // A mask is as often painted in grey as in alpha.
  const bool grey_mask = opaque && format == Format::a8;
  ShapeOptions shape = options.texture.shape;
  if (grey_mask) {
    to_grey(image);
    format = options.texture.device > Device::gles2 ? Format::a8_red : Format::a8_luminance;
    shape.content = Content::data;
  }

  Picture picture = shape_picture(std::move(image), shape, Layout::plain, runner);
  bleed_levels(picture, runner);
  const StoredImage stored =
      store_plain(picture, format, {options.texture.effort, options.dither}, runner);
  BakedAsset asset =
      finish_texture(std::move(picture), stored, plain_paths(stem, options.texture.container),
                     options.texture, runner);
  if (grey_mask)
    asset.report.notes.emplace_back("it has no alpha, so a8 holds its brightness, read in red");
  if (asset.report.psnr < options.min_psnr) {
    return limit_error(fmt::format(
        "{} reaches {:.2f} dB, under --min-psnr {}; raise --effort or take a larger format",
        info(format).name, asset.report.psnr, *options.min_psnr));
  }
  return asset;
}

}  // namespace

Result<TextureJob> encode_job(const EncodeJobOptions& options) {
  TEXELFIT_TRY(check_texture_options(options.texture, options.format));
  if (options.dither && info(options.format).block_bytes != 2) {
    return usage_error("--dither applies only to rgb565 and rgba4444");
  }
  return TextureJob{[options](const Path& stem) {
                      return std::vector{plain_paths(stem, options.texture.container).color};
                    },
                    [options](Image image, const Path& stem, const Runner& runner) {
                      return encode_image(std::move(image), stem, options, runner);
                    }};
}

}  // namespace texelfit
