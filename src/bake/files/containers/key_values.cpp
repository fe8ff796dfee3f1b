#include "bake/files/containers/key_values.hpp"

namespace texelfit {

void write_key_value(ByteWriter& out, std::string_view key, std::string_view value) {
  out.u32(key.size() + value.size() + 2);
  for (const std::string_view text : {key, value}) {
    out.append(bytes_of(text));
    out.u8(0);
  }
  out.align(4);
}

Result<std::optional<TextureNotes>> read_key_values(ByteView data, ByteOrder order) {
  std::optional<TextureNotes> notes;
  ByteReader reader(data, order);
  while (reader.remaining() >= 4) {
    const std::string_view entry = text_of(reader.take(reader.u32()));
    if (reader.overran()) return bad_input("a KTX key/value entry is longer than its section");
    reader.take((4 - entry.size() % 4) % 4);

    const size_t key_end = entry.find('\0');
    if (key_end == std::string_view::npos) continue;
    const std::string_view key = entry.substr(0, key_end);
    std::string_view value = entry.substr(key_end + 1);
    value = value.substr(0, value.find('\0'));
    if (key == kNotesKey) {
      TEXELFIT_ASSIGN(notes, parse_notes(value));
    } else if (key == kOrientationKey && !notes && value.find('u') != std::string_view::npos) {
      notes = TextureNotes{.bottom_first = true};
    }
  }
  return notes;
}

}  // namespace texelfit
