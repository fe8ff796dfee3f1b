#include "bake/job/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <numeric>

#include "bake/files/image_file.hpp"
#include "bake/files/words.hpp"
#include "bake/job/inputs.hpp"

namespace texelfit {
namespace {

Status check_output_names(std::span<const ImageInput> inputs, std::span<const Path> sources,
                          const TextureJob& job) {
  // Without regard to letter case: the outputs will be checked out on Windows and macOS.
  std::map<std::string, Path> writers;
  std::vector<Path> outputs;
  for (const ImageInput& input : inputs) {
    for (const Path& output : job.outputs(input.stem)) {
      const auto [writer, is_first] = writers.emplace(ascii_lower(to_text(output)), input.source);
      if (!is_first) {
        return usage_error(fmt::format("{} and {} would both be written to {}; rename one",
                                       to_text(writer->second), to_text(input.source),
                                       to_text(output)));
      }
      outputs.push_back(output);
    }
  }
  return check_inputs_survive(sources, outputs);
}

/// A game would go on loading what an earlier run stored in another way.
void warn_of_leftovers(std::span<const Path> possible, BakedAsset& asset) {
  for (const Path& path : possible) {
    std::error_code ignored;
    const bool is_seen_to =
        path == asset.unused_alpha || std::ranges::count(asset.files, path, &OutputFile::path) > 0;
    if (!is_seen_to && exists(path, ignored)) {
      asset.report.notes.push_back(
          fmt::format("warning: it no longer needs {}; delete that", to_text(path)));
    }
  }
}

Result<AssetReport> bake_one_image(const ImageInput& input, const TextureJob& job,
                                   const Runner& runner) try {
  TEXELFIT_ASSIGN(Image image, read_image(input.source));
  TEXELFIT_ASSIGN(BakedAsset asset,
                  job.bake(std::move(image), input.stem, runner).about(to_text(input.source)));
  warn_of_leftovers(job.outputs(input.stem), asset);
  asset.report.source = input.source;
  asset.report.inputs = {input.source};
  return write_asset(std::move(asset));
} catch (const std::bad_alloc&) {
  return out_of_memory_for(input.source);
}

std::vector<size_t> largest_first(std::span<const Path> files) {
  std::vector<uintmax_t> sizes;
  std::error_code reported_later;
  for (const Path& file : files) sizes.push_back(file_size(file, reported_later));
  std::vector<size_t> order(files.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](size_t one, size_t other) { return sizes[one] > sizes[other]; });
  return order;
}

}  // namespace

Error out_of_memory_for(const Path& source) {
  return limit_error("there is not enough memory for it; try --threads 1").about(to_text(source));
}

void for_each_file(std::span<const Path> files, const ThreadPool& pool, const Progress& progress,
                   const std::function<void(size_t)>& work) {
  const std::vector<size_t> order = largest_first(files);
  std::atomic<size_t> next = 0;
  std::mutex progress_mutex;
  size_t done = 0;
  if (progress) progress(0, files.size());
  pool.runner().for_each(pool.threads(), [&](int /*worker*/) {
    for (size_t turn = next++; turn < order.size(); turn = next++) {
      work(order[turn]);
      const std::scoped_lock lock(progress_mutex);
      if (progress) progress(++done, files.size());
    }
  });
}

Result<BakeReport> bake_images(std::span<const Path> arguments, const Path& out,
                               const TextureJob& job, const ThreadPool& pool,
                               const Progress& progress) {
  const ImageInputs inputs = find_images(arguments, out);
  std::vector<Path> sources;
  sources.reserve(inputs.images.size());
  for (const ImageInput& input : inputs.images) sources.push_back(input.source);
  TEXELFIT_TRY(check_output_names(inputs.images, sources, job));

  std::vector<Result<AssetReport>> results(sources.size());
  for_each_file(sources, pool, progress, [&](size_t index) {
    results[index] = bake_one_image(inputs.images[index], job, pool.runner());
  });

  BakeReport report{.failures = inputs.failures};
  for (Result<AssetReport>& result : results) {
    if (result) {
      report.assets.push_back(*std::move(result));
    } else {
      report.failures.push_back(result.error());
    }
  }
  return report;
}

}  // namespace texelfit
