#pragma once

#include "bake/project/project.hpp"

namespace texelfit {

struct TextureSource {
  Path path;
  /// Its place in a target's folder, without an extension.
  std::string name;
  size_t group;
};

struct Sources {
  /// By group, then by path. A file that several groups match is here once for each.
  std::vector<TextureSource> textures;
  /// The folders that the globs start from.
  std::vector<Path> folders;
  std::vector<std::string> warnings;
};

/// The images that the project's globs match, outside its own output.
Result<Sources> find_sources(const Project& project);

/// Those of one target. A file goes to the first of the target's groups that matches it.
Result<std::vector<const TextureSource*>> sources_of(const Target& target, const Sources& sources);

}  // namespace texelfit
