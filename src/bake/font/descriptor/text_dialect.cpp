#include <fmt/core.h>

#include <algorithm>

#include "bake/font/descriptor/dialect_codecs.hpp"
#include "bake/font/descriptor/records.hpp"
#include "bake/font/syntax/scanning.hpp"

namespace texelfit {
namespace {

/// Takes the text before the first of `ends`.
std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view word = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(word.size());
  return word;
}

/// Strings have no escapes, so one ends at the quote that a blank follows, as in letter=""".
std::string_view take_value(std::string_view& text) {
  if (!text.starts_with('"')) return take_until(text, kBlanks);
  size_t end = text.find('"', 1);
  while (end < text.size() - 1 && kBlanks.find(text[end + 1]) == kBlanks.npos) {
    end = text.find('"', end + 1);
  }
  const std::string_view value = text.substr(1, end - 1);
  text.remove_prefix(std::min(text.size(), value.size() + 2));
  return value;
}

FontRecord parse_record(std::string_view line) {
  FontRecord record{std::string(take_until(line, kBlanks))};
  while (!(line = without_blanks(line)).empty()) {
    const std::string_view key = take_until(line, "= \t");
    if (!line.starts_with('=')) continue;
    line.remove_prefix(1);
    record.fields.push_back({std::string(key), std::string(take_value(line))});
  }
  return record;
}

Status append_record(const FontRecord& record, std::string& text) {
  constexpr std::string_view kUnquotable = "\"\r\n";
  text += record.tag;
  for (const FontField& field : record.fields) {
    text.append(" ").append(field.key).append("=");
    if (field.kind != FontField::Kind::text) {
      text += field.value;
      continue;
    }
    if (field.key == "file" && field.value.find_first_of(kUnquotable) != std::string::npos) {
      return usage_error(
          "a text descriptor cannot name a page with a quote or a line break; rename the output");
    }
    // The other strings only inform.
    text += '"';
    for (const char byte : field.value) text += kUnquotable.find(byte) == text.npos ? byte : ' ';
    text += '"';
  }
  text += '\n';
  return {};
}

}  // namespace

Result<FontDescriptor> read_text_descriptor(std::string_view file) {
  DescriptorBuilder builder;
  for (int line = 1; !file.empty(); ++line) {
    TEXELFIT_TRY(builder.add(parse_record(without_blanks(take_line(file))), line));
  }
  return std::move(builder).finish();
}

Result<std::string> write_text_descriptor(const FontDescriptor& font) {
  std::string text;
  for (const FontSection& section : sections_of(font)) {
    if (!section.list.empty() && section.list != "pages") {
      text += fmt::format("{} count={}\n", section.list, section.count);
    }
    for (size_t i = 0; i < section.count; ++i) TEXELFIT_TRY(append_record(section.record(i), text));
  }
  return text;
}

}  // namespace texelfit
