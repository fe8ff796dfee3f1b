#pragma once

#include <string>
#include <string_view>

#include "bake/files/read.hpp"

namespace texelfit {

inline constexpr size_t kMaxTextBytes = 64 * kMebibyte;

/// UTF-8 without a byte-order mark, from bytes in the encoding that their mark names, or else in
/// `encoding` (any of ICU's names; "gb2312" and "gbk" mean GB18030), or else in UTF-8. An error
/// gives the offset of the first bad byte, then `remedy`.
Result<std::string> decode_text(ByteView bytes, std::string_view encoding = {},
                                std::string_view remedy = "save it as UTF-8");

/// decode_text on a file. Errors name it.
Result<std::string> read_text(const Path& path, std::string_view encoding = {},
                              std::string_view remedy = "save it as UTF-8");

}  // namespace texelfit
