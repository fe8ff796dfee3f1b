#include "bake/project/texture_slot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "bake/project/assets/texture_asset.hpp"
#include "bake/texture/estimate.hpp"

namespace texelfit {
namespace {

/// Gives the cached record if `is_usable`, or else makes and keeps one and sets `made`.
template <class Record, class IsUsable, class Make>
Result<Record> find_or_make(const Cache& cache, const Digest& key, const Path& source, bool& made,
                            IsUsable is_usable, Make make) try {
  if (auto record = cache.find<Record>(key); record && is_usable(*record))
    return *std::move(record);
  TEXELFIT_ASSIGN(Record record, make());
  TEXELFIT_TRY(cache.keep(key, record));
  made = true;
  return record;
} catch (const std::bad_alloc&) {
  return out_of_memory_for(source);
}

std::string candidate_text(const TextureCandidate& candidate) {
  return fmt::format("{} ({}, about {:.1f} dB)", candidate.name(),
                     byte_count_text(candidate.gpu_bytes), psnr(candidate.error));
}

}  // namespace

TextureSlot::TextureSlot(const TextureInput& input, bool has_budget)
    : input_(&input), has_budget_(has_budget) {
  const EncodeJobOptions& options = input.recipe->encode;
  const bool is_free = !options.format && input.recipe->split.alpha == AlphaStorage::automatic &&
                       input.recipe->split.layout != Layout::stacked;
  floor_ = options.min_psnr.value_or(!has_budget && is_free ? kDefaultMinPsnr : 0);
}

void TextureSlot::measure(const BuildContext& context) {
  Result<TextureSurvey> survey = find_or_make<TextureSurvey>(
      context.cache, input_->key, source().path, was_measured,
      [](const TextureSurvey&) { return true; },
      [&] { return survey_texture(source().path, *input_->recipe, context); });
  if (!survey) {
    failure = survey.error();
    return;
  }
  survey_ = *std::move(survey);
  open_.resize(survey_.candidates.size());
  std::iota(open_.begin(), open_.end(), 0);
  // Without a budget or a floor, nothing is a reason to shrink, or to accept bands.
  const bool unconstrained = !has_budget_ && floor_ == 0;
  const bool can_avoid_bands = std::ranges::any_of(survey_.candidates, [](const auto& candidate) {
    return candidate.shrunk_side == 0 && !candidate.bands;
  });
  for (size_t index = 0; index < survey_.candidates.size(); ++index) {
    const TextureCandidate& candidate = survey_.candidates[index];
    const bool needless =
        unconstrained && (candidate.shrunk_side > 0 || (candidate.bands && can_avoid_bands));
    if (needless || psnr(candidate.error) < floor_ - kEstimateSlack) strike_out(index);
  }
}

Offers TextureSlot::offers() const {
  const double weight = input_->recipe->importance * static_cast<double>(survey_.size.area());
  Offers offers;
  offers.reserve(open_.size());
  for (const size_t index : open_)
    offers.push_back(
        {survey_.candidates[index].gpu_bytes, weight * survey_.candidates[index].error});
  return offers;
}

void TextureSlot::choose(size_t offer) {
  if (chosen_ != open_[offer]) asset_.reset();
  chosen_ = open_[offer];
}

void TextureSlot::encode(const BuildContext& context) {
  TextureCandidate& candidate = survey_.candidates[chosen_];
  Result<BuiltAsset> asset = find_or_make<BuiltAsset>(
      context.cache, Cache::key(input_->key, candidate.storage, candidate.shrunk_side),
      source().path, was_encoded,
      [&](const BuiltAsset& kept) { return is_whole(kept, context.cache); },
      [&] { return make_texture(source().path, *input_->recipe, candidate, context); });
  if (!asset) {
    failure = asset.error();
  } else if (asset->report.psnr < floor_) {
    candidate.error = error_at(asset->report.psnr);
    strike_out(chosen_);
  } else {
    asset_ = *std::move(asset);
  }
}

void TextureSlot::strike_out(size_t candidate) {
  std::erase(open_, candidate);
  if (!open_.empty()) return;
  const TextureCandidate& best =
      *std::ranges::min_element(survey_.candidates, {}, &TextureCandidate::error);
  failure =
      limit_error(fmt::format("{}: nothing that its group allows meets min-psnr {}; the best is {}",
                              to_text(source().path), floor_, candidate_text(best)));
}

std::string TextureSlot::reason() const {
  const std::vector<TextureCandidate>& all = survey_.candidates;
  const TextureCandidate& chosen = all[chosen_];
  if (all.size() == 1) return fmt::format("Its group allows only {}.", chosen.name());

  std::string text = fmt::format("{} is the smallest that its group allows.", chosen.name());
  if (all.front().bands && !chosen.bands)
    text = fmt::format("{} is the smallest that shows no bands.", chosen.name());
  if (floor_ > 0) text = fmt::format("{} is the smallest that meets {} dB.", chosen.name(), floor_);
  if (has_budget_)
    text = fmt::format("{} gives the least error over the whole target, at importance {}.",
                       chosen.name(), input_->recipe->importance);
  const auto smaller =
      std::ranges::lower_bound(all, chosen.gpu_bytes, {}, &TextureCandidate::gpu_bytes);
  if (smaller != all.begin()) {
    text +=
        "\nThe best that is smaller: " + candidate_text(*std::ranges::min_element(
                                             all.begin(), smaller, {}, &TextureCandidate::error));
  }
  const auto better = std::ranges::find_if(all, [&](const TextureCandidate& other) {
    return other.gpu_bytes > chosen.gpu_bytes && other.error < chosen.error;
  });
  if (better != all.end()) text += "\nThe next that is better: " + candidate_text(*better);
  return text;
}

BuiltAsset TextureSlot::take_asset() {
  BuiltAsset asset = *std::move(asset_);
  name_texture(asset, source().name);
  asset.group = input_->group;
  asset.report.source = source().path;
  asset.report.inputs = {source().path};
  asset.reason = reason();
  if (survey_.candidates[chosen_].bands)
    asset.reason += "\nIts alpha may show bands; alpha = \"a8\" would prevent them.";
  return asset;
}

}  // namespace texelfit
