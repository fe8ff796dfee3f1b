#pragma once

#include "runtime/base/bytes.hpp"
#include "runtime/codec/format.hpp"

// The Khronos data format descriptor, which every KTX 2 file carries.

namespace texelfit {

Bytes data_format_descriptor(Format format, bool srgb, bool premultiplied);

bool describes_premultiplied(ByteView descriptor);

}  // namespace texelfit
