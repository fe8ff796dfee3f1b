#include "bake/font/characters/game_text.hpp"

#include <array>

#include "bake/files/words.hpp"
#include "bake/font/characters/csv_text.hpp"
#include "bake/font/characters/po_text.hpp"
#include "bake/font/syntax/escapes.hpp"
#include "bake/font/syntax/json.hpp"
#include "bake/font/syntax/scanning.hpp"
#include "bake/font/syntax/xml.hpp"
#include "runtime/base/named.hpp"

namespace texelfit {
namespace {

using TextReader = Status (*)(std::string_view text, CharacterSet& characters);

Status add_plain_text(std::string_view text, CharacterSet& characters) {
  for (int line = 1; !text.empty(); ++line)
    TEXELFIT_TRY(characters.add_text(take_line(text), line));
  return {};
}

Status add_json_text(std::string_view text, CharacterSet& characters) {
  return walk_json(text, [&](const JsonEvent& event) {
    return event.kind == JsonEvent::Kind::string ? characters.add_text(event.text, event.line)
                                                 : Status{};
  });
}

Status add_xml_text(std::string_view text, CharacterSet& characters) {
  std::string root;
  return walk_xml(text, [&](const XmlEvent& event) -> Status {
    if (root.empty()) root = event.element;
    for (const auto& [name, value] : event.attributes) {
      if (!name.starts_with("xml")) TEXELFIT_TRY(characters.add_text(value, event.line));
    }
    // Android's string resources have backslash escapes on top of XML's.
    const Result<std::string> shown =
        root == "resources" ? resolve_escapes(event.text) : event.text;
    if (!shown) return error_on_line(event.line, shown.error().message);
    // The line breaks and indentation around text are the file's layout.
    const bool indented = shown->find('\n') != std::string::npos;
    return characters.add_text(indented ? without_blanks(*shown) : *shown, event.line);
  });
}

constexpr auto kTextReaders = std::to_array<Named<TextReader>>({
    {".txt", add_plain_text},
    {".csv", add_csv_text},
    {".tsv", add_tsv_text},
    {".po", add_po_text},
    {".pot", add_po_text},
    {".json", add_json_text},
    {".xml", add_xml_text},
    {".xlf", add_xml_text},
    {".xliff", add_xml_text},
});

TextReader text_reader_for(std::string_view extension) {
  for (const auto& reader : kTextReaders) {
    if (reader.name == ascii_lower(extension)) return reader.value;
  }
  return nullptr;
}

}  // namespace

bool is_game_text(std::string_view extension) {
  return text_reader_for(extension) != nullptr;
}

Status add_game_text(std::string_view extension, std::string_view utf8, CharacterSet& characters) {
  const TextReader reader = text_reader_for(extension);
  return (reader ? reader : add_plain_text)(utf8, characters);
}

}  // namespace texelfit
