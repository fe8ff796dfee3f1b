#pragma once

#include <string_view>

#include "bake/font/characters/character_set.hpp"

namespace texelfit {

/// Adds what gettext would show: the translations, and the originals of entries that are
/// untranslated or fuzzy. The header, contexts, comments and obsolete entries are passed over.
Status add_po_text(std::string_view text, CharacterSet& characters);

}  // namespace texelfit
