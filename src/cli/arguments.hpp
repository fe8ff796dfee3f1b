#pragma once

#include <span>

#include "cli/command.hpp"

namespace texelfit {

/// Picks the command and fills its options and `common`. Null when it printed help or the version.
Result<Command*> parse_arguments(std::span<const char* const> arguments, const Options& common);

}  // namespace texelfit
