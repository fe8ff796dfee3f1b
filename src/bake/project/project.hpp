#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bake/files/toml_table.hpp"
#include "bake/job/font/font_options.hpp"
#include "bake/job/look/plan_job.hpp"
#include "bake/job/texture/texture_options.hpp"

// What a project file says, with each target's options worked out.
//
// A recipe's `fingerprint` is the settings that can change its outputs, as text, for cache keys.

namespace texelfit {

struct TextureGroup {
  std::string name;
  /// Globs, which know their line.
  std::vector<TomlValue> files;
  std::vector<TomlValue> exclude;
};

struct TextureRecipe {
  EncodeJobOptions encode;
  /// Apart from its `texture`, which is the one in `encode`.
  SplitJobOptions split;
  /// Multiplies the error of the group's images.
  double importance = 1;
  /// How far the budget may shrink them.
  double min_scale = 1;
  std::string fingerprint;
};

struct FontRecipe {
  std::string name;
  FontJobOptions options;
  /// The report's line of text.
  std::string sample;
  std::string fingerprint;
};

enum class LookForm { pack, plan, both };

struct LookRecipe {
  std::string name;
  LookForm form = LookForm::pack;
  PlanJobOptions plan;
  std::string fingerprint;
};

struct Target {
  std::string name;
  Device device = kDefaultDevice;
  Engine engine = Engine::generic;
  /// Without one, each texture is the smallest that meets its floor.
  std::optional<size_t> budget;
  /// One for each of the project's groups; absent for a group that is not in this target.
  std::vector<std::optional<TextureRecipe>> textures;
  std::vector<FontRecipe> fonts;
  std::vector<LookRecipe> looks;
};

struct Project {
  Path file;
  Path out;
  Path cache;
  std::vector<TextureGroup> groups;
  std::vector<Target> targets;

  Path folder() const { return file.has_parent_path() ? file.parent_path() : "."; }
};

inline constexpr std::string_view kProjectFileName = "texelfit.toml";

/// Reads a project file, as docs/projects.md describes it. Errors give the line and the remedy.
Result<Project> read_project(const Path& path);

}  // namespace texelfit
