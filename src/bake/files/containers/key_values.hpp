#pragma once

#include <optional>

#include "bake/files/texture_notes.hpp"
#include "runtime/base/bytes.hpp"

// The key/value data of KTX files, where the notes and the row order are kept.

namespace texelfit {

/// Entries must be written in the order of their keys.
void write_key_value(ByteWriter& out, std::string_view key, std::string_view value);

/// Our notes; or, from another tool's file, just its row order if that is bottom first.
Result<std::optional<TextureNotes>> read_key_values(ByteView data, ByteOrder order);

inline constexpr std::string_view kOrientationKey = "KTXorientation";
inline constexpr std::string_view kNotesKey = "texelfit";

}  // namespace texelfit
