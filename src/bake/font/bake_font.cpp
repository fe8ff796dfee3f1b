#include "bake/font/bake_font.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "bake/font/storage/block_phases.hpp"

namespace texelfit {
namespace {

struct StorageChoice {
  FontStorage storage;
  const Arrangement* arrangement;
  size_t gpu_bytes;
};

std::string storage_label(const FontStorage& storage) {
  return fmt::format("{} in {}", name_in(kFontChannels, storage.channels),
                     info(storage.format).name);
}

/// Storages with the same planes share an arrangement.
class Arrangements {
 public:
  Arrangements(const GlyphSet& set, const PackOptions& options, const Runner& runner)
      : set_(set), options_(options), runner_(runner) {}

  Result<StorageChoice> plan(const FontStorage& storage) {
    if (!storage.holds_color() && std::ranges::any_of(set_.glyphs, &Glyph::is_color)) {
      return usage_error(fmt::format(
          "{} has no room for colour glyphs; use --channels rgba with rgba8 or rgba4444",
          storage_label(storage)));
    }
    const bool group = storage.ink == Ink::packed_alike;
    const auto [entry, is_new] = made_.try_emplace({storage.plane_count, group});
    Result<Arrangement>& made = entry->second;
    if (is_new) made = arrange_glyphs(set_, storage.plane_count, group, options_, runner_);
    TEXELFIT_TRY(made);
    return StorageChoice{storage, &*made,
                         info(storage.format).level_bytes(made->page_size) * made->fill.size()};
  }

 private:
  const GlyphSet& set_;
  const PackOptions& options_;
  const Runner& runner_;
  std::map<std::pair<int, bool>, Result<Arrangement>> made_;
};

}  // namespace

Result<BakedFont> bake_font(const GlyphSet& set, const FontBakeOptions& options,
                            const Runner& runner) {
  Arrangements arrangements(set, options.packing, runner);
  std::vector<StorageChoice> choices;
  for (const FontStorage& storage : options.storages) {
    if (const Result<StorageChoice> choice = arrangements.plan(storage)) choices.push_back(*choice);
  }
  if (choices.empty()) return arrangements.plan(options.storages.front()).error();
  std::ranges::sort(choices, {}, [](const StorageChoice& choice) {
    return std::tuple(choice.gpu_bytes, choice.storage.channels, choice.storage.format);
  });

  std::optional<BakedFont> best;
  size_t best_bytes = SIZE_MAX;
  std::vector<std::string> passed_over;
  for (const auto& [storage, arrangement, gpu_bytes] : choices) {
    if (gpu_bytes > best_bytes) break;
    const Arrangement suited =
        suit_block_phases({set, *arrangement, options.packing, storage}, runner);
    const FontSheet sheet{set, suited, options.packing, storage};
    EncodedPages pages = encode_pages(sheet, options.effort, runner);
    if (pages.coverage_psnr < options.min_psnr) {
      passed_over.push_back(
          fmt::format("{} gives {:.1f} dB", storage_label(storage), pages.coverage_psnr));
    } else if (!best || pages.coverage_psnr > best->coverage_psnr) {
      best = {describe_sheet(sheet), storage,           std::move(pages.textures),
              pages.coverage_psnr,   arrangement->fill, passed_over};
      best_bytes = gpu_bytes;
    }
  }
  if (best) return *std::move(best);
  return limit_error(
      fmt::format("{}, under the floor of {} dB; lower --min-psnr or use another --format",
                  fmt::join(passed_over, ", "), options.min_psnr));
}

std::optional<size_t> plain_atlas_texels(const GlyphSet& set, PackOptions options) {
  options.pages.max_pages = kMaxFontPages;
  const Result<Arrangement> plain = arrange_glyphs(set, 1, false, options);
  if (!plain) return std::nullopt;
  return plain->page_size.area() * plain->fill.size();
}

}  // namespace texelfit
