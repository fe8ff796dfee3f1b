#pragma once

#include "bake/look/look.hpp"

namespace texelfit {

/// Reads a look file, as docs/looks.md describes it, and checks that its images are there. Errors
/// give the file and the line.
Result<Look> read_look(const Path& path);

}  // namespace texelfit
