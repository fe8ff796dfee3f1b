#include "bake/job/texture/texture_job.hpp"

#include <bit>

#include "bake/job/shader_job.hpp"

namespace texelfit {
namespace {

Facts texture_facts(const StoredImage& stored, const Picture& picture, const Quality& quality) {
  Facts facts{{"layout", std::string(name_in(kLayouts, stored.notes.layout))},
              {"width", stored.notes.picture.width},
              {"height", stored.notes.picture.height},
              {"premultiplied", stored.notes.premultiplied},
              {"bottom_first", stored.notes.bottom_first},
              shader_fact(sprite_shader(stored.notes))};
  if (is_drawn_with_alpha(picture, stored)) {
    facts.push_back({"filtered_psnr", quality.filtered()});
    facts.push_back({"alpha_psnr", quality.alpha()});
  }
  return facts;
}

/// Alpha that is kept in colour channels must not pass through the sRGB curve.
bool holds_only_color(const TextureNotes& notes) {
  return notes.content == Content::color &&
         (notes.layout == Layout::plain || notes.layout == Layout::pair);
}

bool is_power_of_two(Size size) {
  return std::has_single_bit(static_cast<unsigned>(size.width)) &&
         std::has_single_bit(static_cast<unsigned>(size.height));
}

}  // namespace

BakedAsset finish_texture(Picture picture, const StoredImage& stored, const TexturePaths& paths,
                          const TextureOptions& options, const Runner& runner,
                          std::optional<Quality> quality) {
  if (!quality) quality = measure(picture, stored, runner);
  const int levels = options.shape.mips ? mip_count(picture.notes.picture) : 1;
  BakedAsset asset;
  asset.report.rgba8_bytes =
      OutputRecord{.size = picture.notes.picture, .levels = levels}.gpu_bytes();
  asset.report.psnr = psnr(headline_error(picture, stored, *quality));
  asset.report.facts = texture_facts(stored, picture, *quality);
  if (options.shape.mips && options.device == Device::gles2 &&
      !is_power_of_two(stored.color.size)) {
    asset.report.notes.emplace_back(
        "GLES2 draws mips only of power-of-two textures; add --pot pad or --pot scale");
  }
  picture = {};

  TextureNotes color_notes = stored.notes;
  color_notes.srgb =
      options.srgb.value_or(paths.container == Container::ktx2) && holds_only_color(stored.notes);
  asset.add_texture(paths.color, "color", paths.container, stored.color, color_notes);
  if (stored.alpha) {
    const TextureNotes notes{.picture = stored.notes.picture,
                             .content = Content::data,
                             .bottom_first = stored.notes.bottom_first};
    asset.add_texture(paths.alpha, "alpha", paths.container, *stored.alpha, notes);
  } else {
    asset.unused_alpha = paths.alpha;
  }
  return asset;
}

}  // namespace texelfit
