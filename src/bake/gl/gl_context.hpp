#pragma once

#include "runtime/base/result.hpp"

namespace texelfit {

/// Opens the process's one headless OpenGL ES context, on the thread that first calls it, and gives
/// its major version. No GL library is loaded before this. An error says what to
/// install.
Result<int> start_gl();

}  // namespace texelfit
