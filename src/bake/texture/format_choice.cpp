#include "bake/texture/format_choice.hpp"

#include <algorithm>
#include <map>

#include "bake/texture/astc.hpp"
#include "bake/texture/estimate.hpp"

namespace texelfit {
namespace {

/// Quality rises with ASTC's bit rate only roughly. A miss this wide rules out all larger blocks
/// too.
constexpr double kHopelessMiss = 1.5;

/// Estimates in dB, each made once.
class Estimates {
 public:
  Estimates(const Picture& picture, const EncodeOptions& options, const Runner& runner)
      : picture_(picture), options_(options), runner_(runner) {}

  bool has(const Storage& storage) const { return known_.contains(&storage); }

  double of(const Storage& storage) {
    if (!has(storage))
      known_[&storage] = psnr(estimate_error(picture_, storage, options_, runner_));
    return known_[&storage];
  }

 private:
  const Picture& picture_;
  EncodeOptions options_;
  Runner runner_;
  std::map<const Storage*, double> known_;
};

/// Bisects the ASTC sizes, since even a sample of each of the fourteen takes too long.
std::vector<const Storage*> hopeless_astc(std::span<const Storage> storages, double min_psnr,
                                          Estimates& estimates) {
  std::vector<const Storage*> ladder;
  for (const Storage& storage : storages) {
    if (info(storage.format).is_astc()) ladder.push_back(&storage);
  }
  size_t hopeless = 0;
  for (size_t hopeful = ladder.size(); hopeless < hopeful;) {
    const size_t middle = (hopeless + hopeful) / 2;
    if (estimates.of(*ladder[middle]) < min_psnr - kHopelessMiss) {
      hopeless = middle + 1;
    } else {
      hopeful = middle;
    }
  }
  ladder.resize(hopeless);
  return ladder;
}

}  // namespace

FormatChoice choose_storage(const Picture& picture, std::span<const Storage> storages,
                            double min_psnr, const EncodeOptions& options, const Runner& runner) {
  Estimates estimates(picture, options, runner);
  const std::vector<const Storage*> hopeless = hopeless_astc(storages, min_psnr, estimates);
  FormatChoice choice;
  for (const Storage& storage : storages) {
    if (!estimates.has(storage) && std::count(hopeless.begin(), hopeless.end(), &storage) > 0) {
      choice.passed_over.push_back({storage});
    } else if (estimates.of(storage) < min_psnr - kEstimateSlack) {
      choice.passed_over.push_back({storage, estimates.of(storage)});
    } else {
      StoredImage stored = store(picture, storage, options, runner);
      const Quality quality = measure(picture, stored, runner);
      const double measured = psnr(headline_error(picture, stored, quality));
      if (measured >= min_psnr)
        return {storage, std::move(stored), quality, std::move(choice.passed_over)};
      choice.passed_over.push_back({storage, measured, true});
    }
  }
  return choice;
}

}  // namespace texelfit
