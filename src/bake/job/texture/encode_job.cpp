#include "bake/job/texture/encode_job.hpp"

#include <fmt/core.h>

#include "bake/job/texture/auto_format.hpp"
#include "runtime/image/alpha.hpp"

namespace texelfit {
namespace {

void to_grey(Image& image) {
  for (Rgba& pixel : image.pixels()) pixel.r = pixel.g = pixel.b = brightness_of(pixel);
}

void to_white(Image& image) {
  for (Rgba& pixel : image.pixels()) pixel = {255, 255, 255, pixel.a};
}

Result<BakedAsset> encode_in_format(Image image, const Path& stem, const EncodeJobOptions& options,
                                    const Runner& runner) {
  ShapeOptions shape = options.texture.shape;
  TEXELFIT_ASSIGN(const Storage storage, fit_to_format(image, shape, options));
  const std::string_view name = info(storage.format).name;
  Picture picture = shape_picture(std::move(image), shape, Layout::plain, runner);
  const std::vector<std::string> notes = notes_on_format(picture, storage, *options.format);
  bleed_levels(picture, runner);
  const StoredImage stored =
      store(picture, storage, {options.texture.effort, options.dither}, runner);
  BakedAsset asset =
      finish_texture(std::move(picture), stored, paths_for(storage, stem, options.texture),
                     options.texture, runner);
  asset.report.notes.insert(asset.report.notes.end(), notes.begin(), notes.end());
  if (asset.report.psnr < options.min_psnr) {
    return limit_error(fmt::format(
        "{} reaches {:.2f} dB, under --min-psnr {}; raise --effort or use --format auto", name,
        asset.report.psnr, *options.min_psnr));
  }
  return asset;
}

Status check_encode_options(const EncodeJobOptions& options) {
  if (!options.format) return check_auto_format(options);
  if (options.dither && info(*options.format).block_bytes != 2)
    return usage_error("--dither applies only to rgb565 and rgba4444");
  return check_texture_options(options.texture, *options.format);
}

}  // namespace

Result<Storage> fit_to_format(Image& image, ShapeOptions& shape, const EncodeJobOptions& options) {
  const FormatInfo& format = info(*options.format);
  const bool opaque = classify_alpha(image) == AlphaKind::opaque;
  if (!opaque && !format.has_alpha()) {
    return bad_input(
        fmt::format("it has alpha, which {} cannot hold; use `texelfit split`, a format with "
                    "alpha, or --drop-alpha",
                    format.name));
  }
  if (format.format != Format::a8) return Storage{format.format};

  Storage storage{Format::a8};
  if (opaque) {
    // A mask is as often painted in grey as in alpha.
    to_grey(image);
    shape.content = Content::data;
    storage = grey_storage(eight_bit_format(options.texture), options.texture);
  } else if (*container_of(options.texture, Format::a8) == Container::png) {
    // A PNG's only channel is grey, so the notes must say that it is alpha.
    to_white(image);
    storage = {Format::a8_luminance, Layout::mask};
  }
  TEXELFIT_TRY(check_storage(options.texture, storage));
  return storage;
}

std::vector<std::string> notes_on_format(const Picture& picture, const Storage& storage,
                                         Format asked) {
  const FormatInfo& format = info(asked);
  if (storage.format != asked && picture.alpha == AlphaKind::opaque)
    return {"it has no alpha, so a8 holds its brightness, read in red"};
  if (format.channels == Channels::rgb_cutout && picture.alpha == AlphaKind::soft)
    return {fmt::format("warning: {} makes its soft alpha all or nothing", format.name)};
  const bool lacks_colors =
      format.channels == Channels::red || format.channels == Channels::red_green;
  if (lacks_colors && picture.notes.content == Content::color) {
    return {fmt::format(
        "warning: {} does not keep all three colours; say --content data if that is meant",
        format.name)};
  }
  return {};
}

Result<TextureJob> encode_job(EncodeJobOptions options) {
  TEXELFIT_ASSIGN(options.texture, with_preset(options.texture, options.format));
  TEXELFIT_TRY(check_encode_options(options));
  const auto outputs = [options](const Path& stem) {
    if (!options.format) return auto_format_outputs(stem, options.texture);
    return std::vector{plain_paths(stem, *options.format, options.texture).color};
  };
  const auto bake = [options](Image image, const Path& stem, const Runner& runner) {
    if (options.drop_alpha) make_opaque(image.view());
    return (options.format ? encode_in_format : encode_in_best_format)(std::move(image), stem,
                                                                       options, runner);
  };
  return TextureJob{outputs, bake, options.texture.engine};
}

}  // namespace texelfit
