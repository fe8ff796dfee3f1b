#pragma once

#include <string_view>

#include "bake/font/characters/character_set.hpp"

namespace texelfit {

/// Adds the text of every cell. Cells are separated by what Excel's `sep=` line names, or else by
/// whichever of comma, semicolon and tab the most rows have.
Status add_csv_text(std::string_view text, CharacterSet& characters);

Status add_tsv_text(std::string_view text, CharacterSet& characters);

}  // namespace texelfit
