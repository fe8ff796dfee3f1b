#include "bake/project/build.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bake/files/words.hpp"
#include "bake/project/output_folder.hpp"
#include "bake/project/report/report_page.hpp"

namespace texelfit {
namespace {

Result<Project> open_project(const BuildOptions& options) {
  std::error_code absent;
  Path file = options.project;
  if (is_directory(file, absent)) file = (file / kProjectFileName).lexically_normal();
  if (!exists(file, absent)) {
    return io_error("there is no such project file; `texelfit init FOLDER` writes one")
        .about(to_text(file));
  }
  TEXELFIT_ASSIGN(Project project, read_project(file));
  if (!options.cache.empty()) project.cache = options.cache;

  std::vector<std::string_view> names;
  names.reserve(project.targets.size());
  for (const Target& target : project.targets) names.push_back(target.name);
  for (const std::string& name : options.targets) {
    if (std::ranges::count(names, name) == 0)
      return usage_error(fmt::format("there is no target '{}'; {}", name, suggest(name, names)));
  }
  return project;
}

/// The folders in which the fonts look for text.
std::vector<Path> text_folders(const Project& project) {
  std::vector<Path> folders;
  for (const Target& target : project.targets) {
    for (const FontRecipe& font : target.fonts)
      folders.insert(folders.end(), font.options.chars.begin(), font.options.chars.end());
  }
  return folders;
}

Status check_folders_stand_apart(const Project& project) {
  const Path out = identity_of(project.out);
  if (lies_within(identity_of(project.folder()), out))
    return bad_input(R"('out' must be a folder of its own, such as "baked")");
  if (lies_within(identity_of(project.folder()), identity_of(project.cache)))
    return bad_input(R"('cache' must be a folder of its own, such as ".texelfit-cache")");
  for (const Path& folder : text_folders(project)) {
    if (lies_within(out, identity_of(folder))) {
      return bad_input(fmt::format(
          "a font's 'chars' names {}, which holds the output; name the text's own folder",
          to_text(folder)));
    }
  }
  return {};
}

Status check_has_assets(const Project& project, const Sources& sources) {
  const auto has_fixed_assets = [](const Target& target) {
    return !target.fonts.empty() || !target.looks.empty();
  };
  if (!sources.textures.empty() || std::ranges::any_of(project.targets, has_fixed_assets))
    return {};
  if (!sources.warnings.empty()) return bad_input(sources.warnings.front());
  return bad_input("there is nothing to build; add [[textures]], [[font]] or [[look]]")
      .about(to_text(project.file));
}

/// The report covers every target that has been built, now or earlier.
Status update_report(const Project& project, const BuildContext& context) {
  std::vector<Digest> keys;
  keys.reserve(project.targets.size());
  for (const Target& target : project.targets)
    keys.push_back(OutputFolder(project.out / path_from(target.name)).key());
  const std::string title = to_text(identity_of(project.folder()).filename());
  const Digest key = Cache::key("report", title, keys);
  OutputFolder folder(project.out);
  if (folder.is_current(key, context.runner)) return {};

  std::vector<BuiltTarget> targets;
  for (size_t index = 0; index < keys.size(); ++index) {
    auto built = find_built_target(project.out / path_from(project.targets[index].name),
                                   keys[index], context.cache);
    if (built) targets.push_back(*std::move(built));
  }
  TEXELFIT_TRY(folder.publish(key, report_contents(title, targets, context),
                              OutputFolder::Leftovers::remove, context));
  return {};
}

}  // namespace

Result<BuildOutcome> build_project(const BuildOptions& options, const ThreadPool& pool,
                                   const Progress& progress) {
  TEXELFIT_ASSIGN(const Project project, open_project(options));
  TEXELFIT_TRY(check_folders_stand_apart(project).about(to_text(project.file)));
  TEXELFIT_ASSIGN(const Sources sources, find_sources(project));
  TEXELFIT_TRY(check_has_assets(project, sources));
  const Cache cache(project.cache);
  SourceIndex index(cache, project.file);
  const BuildContext context{cache, index, pool.runner()};

  BuildOutcome outcome{.warnings = sources.warnings, .inputs = sources.folders};
  outcome.inputs.push_back(project.file);
  std::ranges::copy(text_folders(project), std::back_inserter(outcome.inputs));
  for (const Target& target : project.targets) {
    if (!options.targets.empty() && std::ranges::count(options.targets, target.name) == 0) continue;
    Result<TargetOutcome> built = build_target(project, target, sources, context, pool, progress);
    if (cache.lost_a_blob())
      built = build_target(project, target, sources, context, pool, progress);
    if (built) {
      outcome.targets.push_back(*std::move(built));
    } else {
      outcome.failures.push_back(built.error().about("target " + target.name));
    }
  }
  if (const Status saved_index = index.save(); !saved_index)
    outcome.failures.push_back(saved_index.error());
  if (outcome.targets.empty()) return outcome;

  if (const Status reported = update_report(project, context)) {
    outcome.report = project.out / kReportName;
  } else {
    outcome.failures.push_back(reported.error());
  }
  return outcome;
}

}  // namespace texelfit
