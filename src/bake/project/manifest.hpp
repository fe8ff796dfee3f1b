#pragma once

#include "bake/project/target_build.hpp"

namespace texelfit {

/// What a game reads to load a target, as docs/manifest.md describes it. It is the same on every
/// machine: files are relative to the manifest, and sources to `project_folder`.
std::string manifest_text(const BuiltTarget& target, const Path& project_folder);

}  // namespace texelfit
