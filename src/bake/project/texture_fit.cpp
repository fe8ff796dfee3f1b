#include "bake/project/texture_fit.hpp"

#include <algorithm>
#include <set>

#include "bake/project/texture_slot.hpp"

namespace texelfit {
namespace {

size_t smallest_offer(const Offers& offers) {
  const auto order = [](const Offer& offer) { return std::pair(offer.bytes, offer.error); };
  return static_cast<size_t>(std::ranges::min_element(offers, {}, order) - offers.begin());
}

void choose_for_all(std::span<TextureSlot> slots, std::optional<size_t> budget) {
  std::vector<TextureSlot*> choosing;
  std::vector<Offers> offers;
  for (TextureSlot& slot : slots) {
    if (slot.failure) {
      if (budget) *budget -= std::min(*budget, slot.earlier_bytes());
      continue;
    }
    choosing.push_back(&slot);
    offers.push_back(slot.offers());
  }
  const auto spent = budget ? spend_budget(offers, *budget) : std::nullopt;
  for (size_t index = 0; index < choosing.size(); ++index) {
    choosing[index]->choose(spent ? (*spent)[index] : smallest_offer(offers[index]));
  }
}

/// Runs a step on the slots that `need` it.
template <class Need>
void run_step(std::span<TextureSlot> slots, Need need,
              void (TextureSlot::*step)(const BuildContext&), const BuildContext& context,
              const ThreadPool& pool, const Progress& progress) {
  std::vector<TextureSlot*> needy;
  std::vector<Path> paths;
  for (TextureSlot& slot : slots) {
    if (!need(slot)) continue;
    needy.push_back(&slot);
    paths.push_back(slot.source().path);
  }
  for_each_file(paths, pool, progress, [&](size_t index) { (needy[index]->*step)(context); });
}

}  // namespace

FittedTextures fit_textures(std::span<const TextureInput> inputs, std::optional<size_t> budget,
                            const BuildContext& context, const ThreadPool& pool,
                            const Progress& progress) {
  std::vector<TextureSlot> slots;
  for (const TextureInput& input : inputs) slots.emplace_back(input, budget.has_value());
  run_step(
      slots, [](const TextureSlot&) { return true; }, &TextureSlot::measure, context, pool,
      progress);

  // The choice rests on estimates, so it is made again whenever an encode misses its floor.
  const auto is_unencoded = [](const TextureSlot& slot) { return slot.needs_encoding(); };
  do {
    choose_for_all(slots, budget);
    run_step(slots, is_unencoded, &TextureSlot::encode, context, pool, progress);
  } while (std::ranges::any_of(slots, is_unencoded));

  // Of several images with one content, any may have been the one to be measured.
  std::set<Digest> measured;
  for (const TextureSlot& slot : slots) {
    if (slot.was_measured) measured.insert(slot.key());
  }
  FittedTextures fitted;
  for (TextureSlot& slot : slots) {
    if (measured.contains(slot.key())) fitted.measured.push_back(slot.source().name);
    if (slot.was_encoded) fitted.encoded.push_back(slot.source().name);
    if (slot.failure) {
      fitted.failures.push_back(*slot.failure);
    } else {
      fitted.assets.push_back(slot.take_asset());
    }
  }
  return fitted;
}

}  // namespace texelfit
