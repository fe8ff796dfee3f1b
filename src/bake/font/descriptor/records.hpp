#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bake/font/descriptor/descriptor.hpp"
#include "runtime/base/result.hpp"

// What the text, XML and JSON dialects share: a descriptor as tagged records of named fields.

namespace texelfit {

struct FontField {
  enum class Kind { number, numbers, text };

  std::string key;
  /// Numbers are decimal, with commas between them.
  std::string value;
  Kind kind = Kind::text;
};

struct FontRecord {
  std::string tag;
  std::vector<FontField> fields;
};

/// One record (info, common), or a list of them (pages, chars, kernings).
struct FontSection {
  /// The list's name; empty for a single record.
  std::string_view list;
  size_t count;
  std::function<FontRecord(size_t index)> record;
};

/// Sections and fields come in BMFont's order, which NGUI and libGDX rely on. They refer to `font`.
std::vector<FontSection> sections_of(const FontDescriptor& font);

/// Builds a descriptor from records in any order. Unknown tags and keys are passed over.
class DescriptorBuilder {
 public:
  Status add(const FontRecord& record, int line);
  Result<FontDescriptor> finish() &&;

 private:
  Status read(const FontRecord& record);

  FontDescriptor font_;
  std::map<int, std::string> pages_;
  /// What the `chars` and `kernings` records announce.
  int glyph_count_ = 0;
  int kerning_count_ = 0;
  bool has_info_ = false;
  bool has_common_ = false;
};

}  // namespace texelfit
