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

Result<KeyValues> read_key_values(ByteView data, ByteOrder order) {
  KeyValues entries;
  ByteReader reader(data, order);
  while (reader.remaining() >= 4) {
    const std::string_view entry = text_of(reader.take(reader.u32()));
    if (reader.overran()) return bad_input("a KTX key/value entry is longer than its section");
    reader.take((4 - entry.size() % 4) % 4);

    const size_t key_end = entry.find('\0');
    if (key_end == std::string_view::npos) continue;
    const std::string_view value = entry.substr(key_end + 1);
    entries[entry.substr(0, key_end)] = value.substr(0, value.find('\0'));
  }
  return entries;
}

Status take_notes(const KeyValues& entries, TextureFile& file) {
  if (const auto notes = entries.find(kNotesKey); notes != entries.end())
    return take_notes(notes->second, file);
  // "S=r,T=u" in KTX 1 and "ru" in KTX 2.
  const auto orientation = entries.find(kOrientationKey);
  file.notes.bottom_first =
      orientation != entries.end() && orientation->second.find('u') != std::string_view::npos;
  return {};
}

}  // namespace texelfit
