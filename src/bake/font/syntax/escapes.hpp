#pragma once

#include <string>
#include <string_view>

#include "runtime/base/result.hpp"

namespace texelfit {

/// Resolves the backslash escapes of gettext and Android strings: C's, with \ooo and \xHH as bytes,
/// and \uXXXX, in surrogate pairs too. Any other escaped character stands for itself.
Result<std::string> resolve_escapes(std::string_view text);

}  // namespace texelfit
