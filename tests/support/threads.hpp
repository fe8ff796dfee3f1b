#pragma once

#include "runtime/base/runner.hpp"

namespace texelfit::test {

/// Works on three threads, last index first, to show up results that depend on order.
Runner scrambling_runner();

}  // namespace texelfit::test
