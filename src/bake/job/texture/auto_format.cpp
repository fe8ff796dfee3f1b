#include "bake/job/texture/auto_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "bake/texture/format_choice.hpp"

namespace texelfit {
namespace {

/// The nearest misses say the most, so they come first.
std::string passed_over_text(std::span<const PassedOver> passed_over) {
  std::vector<std::string> misses;
  for (const PassedOver& miss : std::views::reverse(passed_over)) {
    if (!miss.psnr) continue;
    misses.push_back(fmt::format("{} ({}{:.1f} dB)", miss.storage.name(),
                                 miss.verified ? "" : "about ", *miss.psnr));
  }
  if (misses.size() < passed_over.size()) misses.emplace_back("and the coarser ASTC blocks");
  return fmt::format("{}", fmt::join(misses, ", "));
}

std::string choice_text(const FormatChoice& choice, double floor) {
  const std::string name = choice.storage.name();
  if (choice.passed_over.empty())
    return fmt::format("{} is the smallest, and meets {} dB", name, floor);
  const std::string verdict =
      info(choice.storage.format).compressed()
          ? fmt::format("{} is the smallest that meets {} dB", name, floor)
          : fmt::format("nothing compressed and smaller meets {} dB, so it is uncompressed {}",
                        floor, name);
  return verdict + "; passed over " + passed_over_text(choice.passed_over);
}

}  // namespace

Status check_auto_format(const EncodeJobOptions& options) {
  if (options.texture.container == Container::astc) {
    TEXELFIT_TRY(
        check_device_has(options.texture.device.value_or(kDefaultDevice), Format::astc_4x4));
  }
  Status first_refusal;
  for (const auto& [name, format] : encodable_formats()) {
    if (info(format).device > options.texture.device.value_or(kDefaultDevice)) continue;
    const Status usable = check_texture_options(options.texture, format);
    if (usable) return {};
    // The first is about a format that every device has.
    if (first_refusal) first_refusal = usable;
  }
  return first_refusal;
}

std::vector<Path> auto_format_outputs(const Path& stem, const TextureOptions& options) {
  std::set<Path> paths;
  for (const auto& [name, format] : encodable_formats()) {
    if (check_texture_options(options, format))
      paths.insert(plain_paths(stem, format, options).color);
  }
  if (options.device == Device::gles2 && check_storage(options, {Format::etc1, Layout::pair})) {
    const TexturePaths pair = split_paths(stem, Format::etc1, options);
    paths.insert({pair.color, pair.alpha});
  }
  return {paths.begin(), paths.end()};
}

std::vector<Storage> usable_storages(const Picture& picture, const TextureOptions& options) {
  std::vector<Storage> storages = storages_for(picture, options.device.value_or(kDefaultDevice));
  std::ranges::replace(storages, Storage{Format::a8_luminance},
                       grey_storage(Format::a8_luminance, options));
  std::erase_if(storages, [&](Storage storage) {
    if (storage.layout == Layout::pair) storage.layout = info(options.engine).textures.split_layout;
    const bool too_high = storage.layout == Layout::stacked && !fits_when_stacked(picture);
    return too_high || !check_storage(options, storage);
  });
  return storages;
}

Result<BakedAsset> encode_in_best_format(Image image, const Path& stem,
                                         const EncodeJobOptions& options, const Runner& runner) {
  const TextureOptions& texture = options.texture;
  const double floor = options.min_psnr.value_or(kDefaultMinPsnr);
  Picture picture = shape_picture(std::move(image), texture.shape, Layout::plain, runner);
  bleed_levels(picture, runner);
  FormatChoice choice = choose_storage(picture, usable_storages(picture, texture), floor,
                                       {texture.effort, options.dither}, runner);
  if (!choice.stored) {
    const std::string misses =
        (choice.passed_over.empty() ? "" : ": ") + passed_over_text(choice.passed_over);
    if (!texture.container) {
      return limit_error(fmt::format("nothing that {} loads meets {} dB{}; lower --min-psnr",
                                     info(texture.engine).name, floor, misses));
    }
    return limit_error(fmt::format(
        "nothing that a .{} file holds meets {} dB{}; leave out --container, or lower --min-psnr",
        info(*texture.container).name, floor, misses));
  }
  if (choice.storage.layout == Layout::pair &&
      info(texture.engine).textures.split_layout == Layout::stacked) {
    // The preset has padded it to whole blocks, so the halves hold what was measured.
    picture.notes.layout = choice.storage.layout = Layout::stacked;
    choice.stored = store(picture, choice.storage, {texture.effort}, runner);
  }
  BakedAsset asset =
      finish_texture(std::move(picture), *choice.stored, paths_for(choice.storage, stem, texture),
                     texture, runner, choice.quality);
  asset.report.notes.push_back(choice_text(choice, floor));
  return asset;
}

}  // namespace texelfit
