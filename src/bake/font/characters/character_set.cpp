#include "bake/font/characters/character_set.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bake/font/limits.hpp"
#include "bake/font/syntax/scanning.hpp"
#include "bake/font/syntax/unicode.hpp"

namespace texelfit {
namespace {

constexpr size_t kListedCharacters = 20;

constexpr bool is_drawn(char32_t character) {
  const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
  return !control && character != 0x2028 && character != 0x2029 && character != 0xFEFF;
}

}  // namespace

Status CharacterSet::add(char32_t character, int line) {
  if (is_drawn(character)) places_.try_emplace(character, Place{sources_.size() - 1, line});
  return check_glyph_count(places_.size());
}

Status CharacterSet::add_text(std::string_view utf8, int line) {
  const auto placed = [&](const Error& error) {
    return line == 0 ? error : error_on_line(line, error.message);
  };
  const Result<std::u32string> characters = code_points_of(utf8);
  if (!characters) return placed(characters.error());
  int marks = 0;
  for (const char32_t character : *characters) {
    TEXELFIT_TRY(add(character, line));
    marks = is_combining(character) ? marks + 1 : 0;
    if (marks > kMaxMarksInRow) {
      return placed(bad_input(fmt::format("a letter has over {} combining marks", kMaxMarksInRow)));
    }
  }
  const std::string normal = composed(utf8);
  return normal == utf8 ? Status() : add_text(normal, line);
}

std::u32string CharacterSet::sorted() const {
  std::u32string characters;
  for (const auto& [character, place] : places_) characters += character;
  std::sort(characters.begin(), characters.end());
  return characters;
}

std::string CharacterSet::listing(std::u32string_view characters) const {
  std::string text;
  for (const char32_t character : characters.substr(0, kListedCharacters)) {
    const Place& place = places_.at(character);
    text += fmt::format("\n  {} in {}", character_label(character), sources_[place.source]);
    if (place.line != 0) text += fmt::format(":{}", place.line);
  }
  if (characters.size() > kListedCharacters) {
    text += fmt::format("\n  and {} more", characters.size() - kListedCharacters);
  }
  return text;
}

}  // namespace texelfit
