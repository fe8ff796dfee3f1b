#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/base/result.hpp"

namespace texelfit {

/// The characters to bake, each with the place where it first occurs. Control characters, line
/// separators and the byte order mark are left out: nothing draws them.
class CharacterSet {
 public:
  /// Names the file or flag that the following characters come from.
  void begin_source(std::string name) { sources_.push_back(std::move(name)); }

  /// `line` is 0 where the source has no lines.
  Status add(char32_t character, int line = 0);
  /// Decomposed text adds its composed characters too, since the game may draw either form.
  Status add_text(std::string_view utf8, int line = 0);

  bool empty() const { return places_.empty(); }
  std::u32string sorted() const;

  /// For messages: the first few of `characters` with their places, one a line.
  std::string listing(std::u32string_view characters) const;

 private:
  struct Place {
    size_t source;
    int line;
  };

  std::vector<std::string> sources_{"the text"};
  std::unordered_map<char32_t, Place> places_;
};

}  // namespace texelfit
