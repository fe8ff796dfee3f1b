#pragma once

#include <map>

#include "bake/files/containers/container.hpp"

// The key/value data of KTX files, where the notes and the row order are kept.

namespace texelfit {

inline constexpr std::string_view kOrientationKey = "KTXorientation";
inline constexpr std::string_view kNotesKey = "texelfit";

/// Views of the file's bytes.
using KeyValues = std::map<std::string_view, std::string_view>;

/// Entries must be written in the order of their keys.
void write_key_value(ByteWriter& out, std::string_view key, std::string_view value);

Result<KeyValues> read_key_values(ByteView data, ByteOrder order);

/// Our notes; or, from another tool's file, just its row order.
Status take_notes(const KeyValues& entries, TextureFile& file);

}  // namespace texelfit
