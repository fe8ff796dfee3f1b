#pragma once

#include <string_view>

#include "bake/font/characters/character_set.hpp"

namespace texelfit {

/// Adds named sets (gb2312-1), ranges (U+4E00-9FA5) and single characters (U+20BB7), separated by
/// commas.
Status add_charsets(std::string_view names, CharacterSet& characters);

/// Adds the characters that Unicode assigns from `first` to `last`, both included.
Status add_character_range(int first, int last, CharacterSet& characters);

}  // namespace texelfit
