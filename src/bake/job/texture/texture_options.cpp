#include "bake/job/texture/texture_options.hpp"

#include <utility>

#include "bake/job/shader_job.hpp"
#include "bake/texture/texture_codec.hpp"
#include "runtime/base/limits.hpp"

namespace texelfit {
namespace {

constexpr auto kPowersOfTwo =
    std::to_array<Named<PowerOfTwo>>({{"pad", PowerOfTwo::pad}, {"scale", PowerOfTwo::scale}});

constexpr auto kAlphaStorages =
    std::to_array<Named<AlphaStorage>>({{"auto", AlphaStorage::automatic},
                                        {"etc1", AlphaStorage::etc1},
                                        {"etc1-luma", AlphaStorage::etc1_luma},
                                        {"a8", AlphaStorage::a8}});

constexpr auto kSplitLayouts =
    std::to_array<Named<Layout>>({{"pair", Layout::pair}, {"stacked", Layout::stacked}});

constexpr auto kTransfers = std::to_array<Named<bool>>({{"srgb", true}, {"linear", false}});

Option format_option(std::optional<Format>& field) {
  std::vector<Named<std::optional<Format>>> formats{{"auto", std::nullopt}};
  for (const auto& [name, format] : encodable_formats()) formats.push_back({name, format});
  Option option = choice_option("format", "", formats, field);
  option.help = "auto takes the fewest bytes that meet --min-psnr on --device. One of: " +
                std::exchange(option.value_name, "FORMAT");
  return required(option);
}

Options shared_texture_options(TextureOptions& options) {
  ShapeOptions& shape = options.shape;
  return {
      effort_option(options.effort),
      choice_option("container", "The kind of file to write (default ktx, or the engine's)",
                    all_containers(), options.container),
      choice_option("device", "The oldest class of device that must load it", kDevices,
                    options.device),
      flag_option("mips", "Add mip levels", shape.mips),
      integer_option("max-size", "N", "Shrink larger images to N on their longer side",
                     shape.max_size, 1, kMaxImageSide),
      choice_option("pot", "Make each side a power of two", kPowersOfTwo, shape.pot),
      flag_option("premultiply", "Store colour multiplied by alpha", shape.premultiply),
      choice_option("content", "data (normal maps, masks) keeps the channels independent",
                    kContents, shape.content),
      choice_option("transfer", "srgb has the GPU turn colour into linear light (default for ktx2)",
                    kTransfers, options.srgb),
      flag_option("bottom-first", "Store the bottom row first", shape.bottom_first),
      engine_option(options.engine),
  };
}

}  // namespace

Option effort_option(Effort& field) {
  return choice_option("effort", "Trade time for quality (default normal)", kEfforts, field);
}

std::vector<Named<Format>> encodable_formats() {
  std::vector<Named<Format>> formats;
  for (const FormatInfo& row : all_formats()) {
    if (tools_can_encode(row.format) && format_named(row.name) == row.format)
      formats.push_back({row.name, row.format});
  }
  return formats;
}

Options options_of(SplitJobOptions& options) {
  return Options{
             choice_option("alpha",
                           "auto (default) takes 8 bits where ETC1 would band a gradient; "
                           "etc1-luma bands less, and needs our shader",
                           kAlphaStorages, options.alpha),
             decibel_option("min-alpha-psnr",
                            "Your own floor for ETC1 alpha, in place of the banding rule",
                            options.min_alpha_psnr),
             choice_option("layout", "Two textures (default), or one of double height",
                           kSplitLayouts, options.layout),
         } +
         shared_texture_options(options.texture);
}

Options options_of(EncodeJobOptions& options) {
  return Options{
             format_option(options.format),
             decibel_option("min-psnr", "The quality floor (38 for auto); an image under it fails",
                            options.min_psnr),
             flag_option("drop-alpha",
                         "Make the image opaque, so that a format without alpha can hold it",
                         options.drop_alpha),
             flag_option("dither", "Dither rgb565 and rgba4444", options.dither),
         } +
         shared_texture_options(options.texture);
}

}  // namespace texelfit
