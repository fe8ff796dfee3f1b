#include "bake/job/auto_format.hpp"

#include <fmt/format.h>

#include <ranges>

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
  Status last_refusal;
  for (const auto& [name, format] : encodable_formats()) {
    if (info(format).device > options.texture.device.value_or(kDefaultDevice)) continue;
    last_refusal = check_texture_options(options.texture, format);
    if (last_refusal) return {};
  }
  return last_refusal;
}

std::vector<Storage> usable_storages(const Picture& picture, const TextureOptions& options) {
  std::vector<Storage> storages = storages_for(picture, options.device.value_or(kDefaultDevice));
  std::erase_if(storages, [&](const Storage& storage) {
    return !check_texture_options(options, storage.format) ||
           (storage.layout == Layout::pair && !info(options.container).holds(storage.alpha_format));
  });
  return storages;
}

TexturePaths paths_for(const Storage& storage, const Path& stem, Container container) {
  return (storage.layout == Layout::pair ? split_paths : plain_paths)(stem, container);
}

Result<BakedAsset> encode_in_best_format(Image image, const Path& stem,
                                         const EncodeJobOptions& options, const Runner& runner) {
  const TextureOptions& texture = options.texture;
  const double floor = options.min_psnr.value_or(kDefaultMinPsnr);
  Picture picture = shape_picture(std::move(image), texture.shape, Layout::plain, runner);
  bleed_levels(picture, runner);
  const FormatChoice choice = choose_storage(picture, usable_storages(picture, texture), floor,
                                             {texture.effort, options.dither}, runner);
  if (!choice.stored) {
    return limit_error(fmt::format(
        "nothing that a .{} file holds meets {} dB{}{}; use --container ktx, or lower --min-psnr",
        info(texture.container).name, floor, choice.passed_over.empty() ? "" : ": ",
        passed_over_text(choice.passed_over)));
  }
  BakedAsset asset = finish_texture(std::move(picture), *choice.stored,
                                    paths_for(choice.storage, stem, texture.container), texture,
                                    runner, choice.quality);
  asset.report.notes.push_back(choice_text(choice, floor));
  return asset;
}

}  // namespace texelfit
