#pragma once

#include "bake/job/report_json.hpp"
#include "bake/project/target_build.hpp"

namespace texelfit {

/// What a game reads to load a target, as docs/projects.md describes it. It is the same on every
/// machine: files are relative to the manifest, and sources to `project_folder`.
std::string manifest_text(const BuiltTarget& target, const Path& project_folder,
                          const Runner& runner);

/// `head` with a list of "assets", one a line, so that a change to one is a change to one line.
std::string json_with_assets(const Json& head, std::span<const BuiltAsset> assets,
                             const std::function<Json(const BuiltAsset&)>& entry_of,
                             const Runner& runner);

}  // namespace texelfit
