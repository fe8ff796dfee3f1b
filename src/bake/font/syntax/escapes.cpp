#include "bake/font/syntax/escapes.hpp"

#include <unicode/utf16.h>

#include "bake/font/syntax/scanning.hpp"
#include "bake/font/syntax/unicode.hpp"

namespace texelfit {
namespace {

/// Takes as many digits as there are, up to `most`. Gives -1 if there are none.
int take_digits(std::string_view& text, size_t most, int base) {
  const std::string_view head = text.substr(0, most);
  const std::string_view digits =
      head.substr(0, head.find_first_not_of(base == 8 ? "01234567" : "0123456789abcdefABCDEF"));
  text.remove_prefix(digits.size());
  return whole_number(digits, base).value_or(-1);
}

/// Takes what follows a backslash.
Result<std::string> take_escape(std::string_view& text) {
  constexpr std::string_view kLetters = "abfnrtv";
  constexpr std::string_view kControls = "\a\b\f\n\r\t\v";
  if (const int octal = take_digits(text, 3, 8); octal >= 0) {
    return std::string(1, static_cast<char>(octal));
  }
  const char letter = text.front();
  text.remove_prefix(1);
  if (letter == 'u') {
    int code = take_digits(text, 4, 16);
    if (U16_IS_LEAD(code) && text.starts_with("\\u")) {
      text.remove_prefix(2);
      const int trail = take_digits(text, 4, 16);
      if (U16_IS_TRAIL(trail)) code = U16_GET_SUPPLEMENTARY(code, trail);
    }
    if (!is_scalar_value(code)) return bad_input("a \\u escape names no character");
    return utf8_of(code);
  }
  if (const int byte = letter == 'x' ? take_digits(text, 2, 16) : -1; byte >= 0) {
    return std::string(1, static_cast<char>(byte));
  }
  const size_t control = kLetters.find(letter);
  return std::string(1, control == kLetters.npos ? letter : kControls[control]);
}

}  // namespace

Result<std::string> resolve_escapes(std::string_view text) {
  std::string resolved;
  for (size_t at = 0; (at = text.find('\\')) != text.npos && at + 1 < text.size();) {
    resolved += text.substr(0, at);
    text.remove_prefix(at + 1);
    TEXELFIT_ASSIGN(const std::string meaning, take_escape(text));
    resolved += meaning;
  }
  return resolved.append(text);
}

}  // namespace texelfit
