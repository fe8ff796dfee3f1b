#pragma once

#include <span>

#include "cli/command.hpp"

namespace texelfit {

/// Picks the command and fills its options, `common`, and `for_baking` if it bakes. Null when it
/// printed help or the version.
Result<Command*> parse_arguments(std::span<const char* const> arguments, const Options& common,
                                 const Options& for_baking);

}  // namespace texelfit
