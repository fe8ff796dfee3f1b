#pragma once

#include "bake/project/build.hpp"
#include "cli/console.hpp"

namespace texelfit {

/// For each target: memory and quality by group, the budget, and what had to be redone.
std::string build_text(const BuildOutcome& outcome);
Json build_json(const BuildOutcome& outcome);

/// The notes of the assets that this build made.
std::vector<std::string> fresh_notes(const TargetOutcome& target);

}  // namespace texelfit
