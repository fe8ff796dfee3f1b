#include "bake/project/sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "bake/files/folder.hpp"
#include "bake/files/words.hpp"
#include "bake/project/glob.hpp"

namespace texelfit {
namespace {

/// The folder that stands for a glob's base in the output: its own path within the project, or its
/// last name alone if it lies outside.
std::string mirrored_folder(const Path& folder, const Project& project) {
  const Path absolute = std::filesystem::absolute(folder).lexically_normal();
  const Path inside =
      absolute.lexically_relative(std::filesystem::absolute(project.folder()).lexically_normal());
  const bool outside = inside.empty() || *inside.begin() == "..";
  const std::string text = to_text(outside ? identity_of(folder).filename() : inside);
  return text == "." || text.empty() ? "" : text + "/";
}

/// Files that a walk of `folder` meets, but that are the project's own output.
std::optional<Glob> output_within(const Path& folder, const Project& project) {
  const Path out = identity_of(project.out);
  const Path walked = identity_of(folder);
  if (!lies_within(out, walked)) return std::nullopt;
  return Glob(folder / out.lexically_relative(walked));
}

class SourceFinder {
 public:
  explicit SourceFinder(const Project& project) : project_(project) {}

  Status add_group(size_t index) {
    const TextureGroup& group = project_.groups[index];
    std::vector<Glob> excluded;
    for (const TomlValue& pattern : group.exclude) {
      TEXELFIT_ASSIGN(const Path path, pattern.as_path());
      excluded.emplace_back(path);
    }
    for (const TomlValue& pattern : group.files) {
      TEXELFIT_ASSIGN(const Path path, pattern.as_path());
      const size_t before = sources_.textures.size();
      TEXELFIT_TRY(add_matches(Glob(path), excluded, index));
      if (sources_.textures.size() == before) {
        sources_.warnings.push_back(
            fmt::format("{}: '{}' matches no image; paths start from the project file, "
                        "and ** reaches into folders",
                        pattern.where(), pattern.text));
      }
    }
    return {};
  }

  /// A group for a few files is easily put after a wider one, which has taken them.
  void warn_of_shadowed_groups() {
    std::vector<bool> matches(project_.groups.size());
    std::vector<bool> wins(project_.groups.size());
    for (const TextureSource& source : sources_.textures) matches[source.group] = true;
    for (const Target& target : project_.targets) {
      const auto chosen = sources_of(target, sources_);
      if (!chosen) return;
      for (const TextureSource* source : *chosen) wins[source->group] = true;
    }
    for (size_t group = 0; group < wins.size(); ++group) {
      if (!matches[group] || wins[group]) continue;
      sources_.warnings.push_back(
          project_.groups[group].files.front().where() +
          ": earlier groups have taken all of this group's images; move it above them");
    }
  }

  Sources take() { return std::move(sources_); }

 private:
  Status add_matches(const Glob& glob, std::vector<Glob> excluded, size_t group) {
    std::error_code absent;
    const bool is_folder = is_directory(glob.base(), absent);
    if (!is_folder && (glob.has_wildcards() || !exists(glob.base(), absent))) return {};
    const Path folder = is_folder                       ? glob.base()
                        : glob.base().has_parent_path() ? glob.base().parent_path()
                                                        : ".";
    std::vector<Path> files{folder / glob.base().filename()};
    if (is_folder) {
      TEXELFIT_ASSIGN(files, images_under(folder));
      sources_.folders.push_back(folder);
    }
    if (std::optional<Glob> output = output_within(folder, project_))
      excluded.push_back(*std::move(output));

    const std::string mirrored = mirrored_folder(folder, project_);
    const size_t folder_length = to_text(folder / "").size();
    for (Path& file : files) {
      const auto matches_file = [&](const Glob& other) { return other.matches(file); };
      if (!glob.matches(file) || std::ranges::any_of(excluded, matches_file)) continue;
      const std::string text = to_text(file);
      std::string name =
          mirrored + text.substr(folder_length,
                                 text.size() - folder_length - to_text(file.extension()).size());
      sources_.textures.push_back(
          {folder == "." ? path_from(text.substr(folder_length)) : std::move(file), std::move(name),
           group});
    }
    return {};
  }

  const Project& project_;
  Sources sources_;
};

}  // namespace

Result<Sources> find_sources(const Project& project) {
  SourceFinder finder(project);
  for (size_t group = 0; group < project.groups.size(); ++group)
    TEXELFIT_TRY(finder.add_group(group));
  if (project.groups.size() > 1) finder.warn_of_shadowed_groups();
  return finder.take();
}

Result<std::vector<const TextureSource*>> sources_of(const Target& target, const Sources& sources) {
  std::vector<const TextureSource*> chosen;
  std::unordered_map<std::string, const TextureSource*> by_name;
  for (const TextureSource& source : sources.textures) {
    if (!target.textures[source.group]) continue;
    const auto [earlier, is_first] = by_name.emplace(ascii_lower(source.name), &source);
    if (is_first) {
      chosen.push_back(&source);
    } else if (earlier->second->path != source.path &&
               identity_of(earlier->second->path) != identity_of(source.path)) {
      return bad_input(fmt::format("{} and {} would both be baked as '{}'; rename or exclude one",
                                   to_text(earlier->second->path), to_text(source.path),
                                   source.name));
    }
  }
  return chosen;
}

}  // namespace texelfit
