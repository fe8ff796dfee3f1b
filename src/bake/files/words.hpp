#pragma once

#include <span>
#include <string>
#include <string_view>

// Matching the words that users type.

namespace texelfit {

std::string ascii_lower(std::string_view text);

/// The same for "Soft Light", "soft_light" and "SoftLight".
std::string loose_spelling(std::string_view name);

/// Whether "ui/Icons_2" has one of `words`, such as "icon": whole, in any case, or with an s.
bool has_any_word(std::string_view text, std::span<const std::string_view> words);

/// "did you mean 'tint'?" for a near miss, or else "use one of: ...".
std::string suggest(std::string_view word, std::span<const std::string_view> known);

}  // namespace texelfit
