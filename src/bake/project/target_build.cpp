#include "bake/project/target_build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "bake/files/words.hpp"
#include "bake/job/shader_job.hpp"
#include "bake/project/assets/fixed_assets.hpp"
#include "bake/project/manifest.hpp"
#include "bake/project/output_folder.hpp"
#include "bake/project/stand_ins.hpp"

namespace texelfit {
namespace {

constexpr size_t kLargestAssetsNamed = 10;

void add_fixed_assets(const Target& target, const BuildContext& context, TargetOutcome& outcome) {
  const auto add = [&](Result<FixedAsset> made) {
    if (!made) return outcome.failures.push_back(made.error());
    if (made->fresh) {
      outcome.measured.push_back(made->asset.name);
      outcome.encoded.push_back(made->asset.name);
    }
    outcome.built.assets.push_back(std::move(made->asset));
  };
  for (const FontRecipe& font : target.fonts) add(make_font(font, context));
  for (const LookRecipe& look : target.looks) {
    if (look.form != LookForm::plan) add(make_look_pack(look, context));
    if (look.form != LookForm::pack) add(make_look_plan(look, context));
  }
}

std::vector<TextureInput> texture_inputs(const Project& project, const Target& target,
                                         std::span<const TextureSource* const> sources,
                                         const BuildContext& context,
                                         std::vector<Error>& failures) {
  std::vector<Result<Digest>> contents(sources.size());
  context.runner.for_each(static_cast<int>(sources.size()), [&](int index) {
    contents[index] = context.sources.digest_of(sources[index]->path);
  });
  std::vector<TextureInput> inputs;
  for (size_t index = 0; index < sources.size(); ++index) {
    if (!contents[index]) {
      failures.push_back(contents[index].error());
      continue;
    }
    const TextureSource* source = sources[index];
    const TextureRecipe& recipe = *target.textures[source->group];
    inputs.push_back({source, &recipe, project.groups[source->group].name,
                      Cache::key("texture", *contents[index], recipe.fingerprint)});
  }
  return inputs;
}

/// Of all that decides a target's files. `fixed` holds its fonts and looks.
Digest target_key(const BuiltTarget& fixed, std::span<const TextureInput> inputs) {
  Saver textures;
  for (const TextureInput& input : inputs) {
    textures.save_each(input.key, input.source->path, input.source->name, input.group,
                       input.recipe->importance, input.recipe->encode.min_psnr.value_or(-1));
  }
  return Cache::key("target", fixed, Digest::of(std::move(textures).finish()));
}

Error over_budget(const BuiltTarget& target) {
  std::vector<const BuiltAsset*> largest;
  largest.reserve(target.assets.size());
  for (const BuiltAsset& asset : target.assets) largest.push_back(&asset);
  std::ranges::stable_sort(largest, std::greater(),
                           [](const BuiltAsset* asset) { return asset->report.gpu_bytes(); });
  largest.resize(std::min(largest.size(), kLargestAssetsNamed));

  std::string text = fmt::format(
      "the budget of {} cannot be met; the least possible is {} ({} bytes). Raise it, lower a "
      "min-psnr, or let a group shrink with min-scale. The largest assets:",
      byte_count_text(target.budget), byte_count_text(target.gpu_bytes()), target.gpu_bytes());
  for (const BuiltAsset* asset : largest) {
    text += fmt::format("\n  {:>10}  {}", byte_count_text(asset->report.gpu_bytes()),
                        to_text(asset->report.source));
  }
  return limit_error(text);
}

/// The assets' files, their shaders, and last the manifest.
FolderContents target_contents(const BuiltTarget& target, const Project& project,
                               const Runner& runner) {
  FolderContents contents;
  BakeReport report;
  for (const BuiltAsset& asset : target.assets) {
    contents.files.insert(contents.files.end(), asset.files.begin(), asset.files.end());
    report.assets.push_back({.facts = asset.report.facts});
  }
  for (OutputFile& file : shader_files(special_shaders_of(report), target.engine, kShaderFolder))
    contents.add(std::move(file));
  contents.add(text_file(kManifestName, manifest_text(target, project.folder(), runner)));
  return contents;
}

/// One record for each output folder, which each build replaces, or the cache would grow with every
/// edit.
Digest record_key(const Path& folder) {
  return Cache::key("folder", identity_of(folder));
}

Status check_target_files(std::span<const NamedBlob> files, const BuiltTarget& target,
                          const Path& folder) {
  std::unordered_map<std::string, Digest> seen;
  for (const NamedBlob& file : files) {
    if (seen.emplace(ascii_lower(file.name), file.digest).first->second != file.digest) {
      return bad_input(
          fmt::format("two assets would both be written to {}; rename one", file.name));
    }
  }
  // Folder by folder, since resolving every path is slow.
  const Path identity = identity_of(folder);
  std::set<Path> checked;
  for (const BuiltAsset& asset : target.assets) {
    for (const Path& input : asset.report.inputs) {
      if (checked.insert(input.parent_path()).second && lies_within(identity_of(input), identity)) {
        return bad_input(fmt::format(
            "{} is an input, but lies in the target's own folder; move it, or change 'out'",
            to_text(input)));
      }
    }
  }
  return {};
}

template <class Item>
void move_to_end(std::vector<Item> from, std::vector<Item>& to) {
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

void add_textures(std::span<TextureInput> inputs, std::optional<size_t> budget,
                  const StandIns& stand_ins, const BuildContext& context, const ThreadPool& pool,
                  const Progress& progress, TargetOutcome& outcome) {
  // The stand-ins of `inputs` count only if those fail; the others are already needed.
  size_t spent = outcome.built.gpu_bytes() + stand_ins.gpu_bytes();
  for (TextureInput& input : inputs) {
    input.earlier_bytes = stand_ins.gpu_bytes_of(*input.source);
    spent -= input.earlier_bytes;
  }
  if (budget) *budget -= std::min(*budget, spent);
  FittedTextures fitted = fit_textures(inputs, budget, context, pool, progress);
  move_to_end(std::move(outcome.built.assets), fitted.assets);
  outcome.built.assets = std::move(fitted.assets);
  move_to_end(std::move(fitted.failures), outcome.failures);
  move_to_end(std::move(fitted.measured), outcome.measured);
  move_to_end(std::move(fitted.encoded), outcome.encoded);
}

}  // namespace

size_t BuiltTarget::gpu_bytes() const {
  size_t total = 0;
  for (const BuiltAsset& asset : assets) total += asset.report.gpu_bytes();
  return total;
}

std::optional<BuiltTarget> find_built_target(const Path& folder, const Digest& key,
                                             const Cache& cache) {
  std::optional<BuiltTarget> built = cache.find<BuiltTarget>(record_key(folder));
  if (built && built->key != key) built.reset();
  return built;
}

Result<TargetOutcome> build_target(const Project& project, const Target& target,
                                   const Sources& sources, const BuildContext& context,
                                   const ThreadPool& pool, const Progress& progress) {
  TargetOutcome outcome{{target.name, target.device, target.engine, target.budget.value_or(0)},
                        project.out / path_from(target.name)};
  TEXELFIT_ASSIGN(const auto own_sources, sources_of(target, sources));
  add_fixed_assets(target, context, outcome);
  std::vector<TextureInput> inputs =
      texture_inputs(project, target, own_sources, context, outcome.failures);

  OutputFolder folder(outcome.folder);
  Digest key = target_key(outcome.built, inputs);
  if (outcome.failures.empty() && folder.is_current(key, context.runner)) {
    if (auto built = find_built_target(outcome.folder, key, context.cache)) {
      outcome.built = *std::move(built);
      outcome.up_to_date = true;
      return outcome;
    }
  }

  StandIns stand_ins(
      find_built_target(outcome.folder, folder.key(), context.cache).value_or(BuiltTarget()).assets,
      target, own_sources);
  stand_ins.dismiss(outcome.built.assets);
  add_textures(inputs, target.budget, stand_ins, context, pool, progress, outcome);
  const bool complete = outcome.failures.empty();
  if (!complete) {
    stand_ins.dismiss(outcome.built.assets);
    move_to_end(stand_ins.take(context.cache), outcome.built.assets);
    // Under another key, so that the next build tries again.
    key = Cache::key("incomplete", outcome.built);
  }
  if (target.budget && outcome.built.gpu_bytes() > *target.budget)
    return over_budget(outcome.built);
  const FolderContents contents = target_contents(outcome.built, project, context.runner);
  TEXELFIT_TRY(check_target_files(contents.files, outcome.built, outcome.folder));

  outcome.built.key = key;
  TEXELFIT_TRY(context.cache.keep(record_key(outcome.folder), outcome.built));
  TEXELFIT_ASSIGN(outcome.removed, folder.publish(key, contents,
                                                  complete ? OutputFolder::Leftovers::remove
                                                           : OutputFolder::Leftovers::keep,
                                                  context));
  return outcome;
}

}  // namespace texelfit
