#include "bake/texture/estimate.hpp"

#include <algorithm>
#include <cstdlib>

#include "runtime/image/arrange.hpp"

namespace texelfit {
namespace {

constexpr size_t kSampledShare = 12;
constexpr size_t kFewestSamples = 384;
constexpr size_t kMostSamples = 4096;
/// The samples are laid out this many to a row.
constexpr int kMosaicColumns = 32;

struct SampledBlock {
  int x;
  int y;
  /// How much its texels differ from their neighbours, which foretells its error.
  int activity;
};

int activity_of(ImageView block, bool by_alpha) {
  const auto distance = [&](Rgba one, Rgba other) {
    const int color =
        std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b);
    return (by_alpha ? color * std::min(one.a, other.a) / 256 : color) +
           2 * std::abs(one.a - other.a);
  };
  // Clear blocks rank below flat ones, which can still miss their colour.
  int activity = block.at(0, 0).a > 0 ? 1 : 0;
  for (int y = 1; y < block.height(); y += 2) {
    for (int x = 1; x < block.width(); ++x)
      activity += distance(block.at(x, y), block.at(x - 1, y - 1));
  }
  return activity;
}

/// Evenly spaced in the order of activity: a few busy blocks hold most of a picture's error, and a
/// random sample would catch too many or too few of them.
std::vector<SampledBlock> sample_blocks(const Picture& picture, Size block, size_t count) {
  const ImageView subject = picture.subject();
  std::vector<SampledBlock> blocks;
  for (int y = 0; y < subject.height(); y += block.height) {
    for (int x = 0; x < subject.width(); x += block.width) {
      const Rect area = Rect{x, y, block.width, block.height}.intersect(Rect::of(subject.size()));
      blocks.push_back({x, y, activity_of(subject.crop(area), picture.hides_color())});
    }
  }
  std::stable_sort(blocks.begin(), blocks.end(),
                   [](const SampledBlock& one, const SampledBlock& other) {
                     return one.activity < other.activity;
                   });
  std::vector<SampledBlock> sample(count);
  for (size_t index = 0; index < count; ++index)
    sample[index] = blocks[(2 * index + 1) * blocks.size() / (2 * count)];
  return sample;
}

Image mosaic_of(ImageView subject, std::vector<SampledBlock> sample, Size block) {
  // The joint encoder looks across block edges, so neighbours should be alike in alpha.
  std::stable_sort(sample.begin(), sample.end(),
                   [&](const SampledBlock& one, const SampledBlock& other) {
                     return subject.at(one.x, one.y).a < subject.at(other.x, other.y).a;
                   });
  const int count = static_cast<int>(sample.size());
  Image mosaic({kMosaicColumns * block.width, count / kMosaicColumns * block.height});
  for (int index = 0; index < count; ++index) {
    const Rect cell{index % kMosaicColumns * block.width, index / kMosaicColumns * block.height,
                    block.width, block.height};
    copy_clamped(subject, {sample[index].x, sample[index].y, block.width, block.height},
                 mosaic.view().crop(cell));
  }
  return mosaic;
}

}  // namespace

double estimate_error(const Picture& picture, const Storage& storage, const EncodeOptions& options,
                      const Runner& runner) {
  if (storage.format == Format::rgba8) return 0;
  const ImageView subject = picture.subject();
  const Size block = info(storage.format).compressed() ? info(storage.format).block : Size{4, 4};
  const size_t blocks =
      Size{divide_up(subject.width(), block.width), divide_up(subject.height(), block.height)}
          .area();
  const size_t count = std::clamp(blocks / kSampledShare, kFewestSamples, kMostSamples) /
                       kMosaicColumns * kMosaicColumns;

  Picture sample{.notes = picture.notes, .alpha = picture.alpha};
  sample.levels.push_back(blocks <= count
                              ? Image(subject)
                              : mosaic_of(subject, sample_blocks(picture, block, count), block));
  sample.notes.picture = sample.size();
  const StoredImage stored = store(sample, storage, options, runner);
  return headline_error(sample, stored, measure(sample, stored, runner));
}

}  // namespace texelfit
