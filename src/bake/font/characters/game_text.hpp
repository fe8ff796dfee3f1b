#pragma once

#include <string_view>

#include "bake/font/characters/character_set.hpp"

namespace texelfit {

/// Whether a file with this extension (".po"), met in a folder, is taken for the game's text.
bool is_game_text(std::string_view extension);

/// Adds the characters that a game would draw from a file, and not those of the file's syntax. A
/// file of an unknown kind is plain text.
Status add_game_text(std::string_view extension, std::string_view utf8, CharacterSet& characters);

}  // namespace texelfit
