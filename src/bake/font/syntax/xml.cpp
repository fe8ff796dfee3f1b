#include "bake/font/syntax/xml.hpp"
#include "bake/files/text.hpp"

#include <fmt/core.h>

#include <map>
#include <new>
#include <pugixml.hpp>

#include "bake/files/words.hpp"
#include "bake/font/limits.hpp"
#include "bake/font/syntax/scanning.hpp"
#include "bake/font/syntax/unicode.hpp"

namespace texelfit {
namespace {

/// pugixml leaves an entity that it does not know in the text, where its name would pass for the
/// game's characters. So references are resolved here.
class XmlEntities {
 public:
  Status declare(std::string_view doctype) {
    constexpr std::string_view kOpening = "<!ENTITY";
    for (size_t at = 0; (at = doctype.find(kOpening)) != doctype.npos;) {
      doctype = without_blanks(doctype.substr(at + kOpening.size()));
      const std::string_view name = doctype.substr(0, doctype.find_first_of(kBlanks));
      const std::string_view value = without_blanks(doctype.substr(name.size()));
      if (!value.starts_with('"') && !value.starts_with('\'')) continue;
      TEXELFIT_ASSIGN(std::string text, resolve(value.substr(1, value.find(value[0], 1) - 1)));
      values_.emplace(name, std::move(text));
    }
    return {};
  }

  Result<std::string> resolve(std::string_view raw) {
    std::string text;
    for (size_t start = 0; (start = raw.find('&')) != raw.npos;) {
      const size_t end = raw.find_first_of("; \t\r\n&", start + 1);
      // Some font tools write letter="&".
      const bool is_reference = end != raw.npos && raw[end] == ';';
      text += raw.substr(0, is_reference ? start : start + 1);
      if (is_reference) TEXELFIT_TRY(append(raw.substr(start + 1, end - start - 1), text));
      raw.remove_prefix((is_reference ? end : start) + 1);
    }
    return text.append(raw);
  }

 private:
  Status append(std::string_view name, std::string& text) {
    if (const auto known = values_.find(name); known != values_.end()) {
      expanded_bytes_ += known->second.size();
      if (expanded_bytes_ > kMaxTextBytes) {
        return bad_input(fmt::format("entities expand past {} MiB", kMaxTextBytes / kMebibyte));
      }
      text += known->second;
      return {};
    }
    std::optional<int> code;
    if (name.starts_with('#')) {
      code =
          name.starts_with("#x") ? whole_number(name.substr(2), 16) : whole_number(name.substr(1));
    }
    if (!code || !is_scalar_value(*code)) {
      return bad_input(fmt::format(
          "&{}; is no character and no entity that the file declares; write the character itself",
          name));
    }
    text += utf8_of(*code);
    return {};
  }

  std::map<std::string, std::string, std::less<>> values_ = {
      {"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", "\""}, {"apos", "'"}};
  size_t expanded_bytes_ = 0;
};

class XmlWalker : public pugi::xml_tree_walker {
 public:
  XmlWalker(std::string_view text, const std::function<Status(const XmlEvent&)>& visit)
      : lines_(text), visit_(visit) {}

  bool for_each(pugi::xml_node& node) override {
    XmlEvent event{.line = lines_.line_at(node.offset_debug())};
    if (static_cast<size_t>(depth()) > kMaxNesting) {
      status_ = too_deeply_nested(event.line);
    } else if (const Status filled = fill(event, node); !filled) {
      status_ = error_on_line(event.line, filled.error().message);
    } else if (node.type() != pugi::node_doctype) {
      status_ = visit_(event);
    }
    return static_cast<bool>(status_);
  }

  const Status& status() const { return status_; }

 private:
  Status fill(XmlEvent& event, const pugi::xml_node& node) {
    if (node.type() == pugi::node_doctype) return entities_.declare(node.value());
    event.element = node.name();
    event.text = node.value();
    if (node.type() == pugi::node_pcdata) {
      TEXELFIT_ASSIGN(event.text, entities_.resolve(node.value()));
    }
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      TEXELFIT_ASSIGN(std::string value, entities_.resolve(attribute.value()));
      event.attributes.emplace_back(attribute.name(), std::move(value));
    }
    return {};
  }

  LineCounter lines_;
  const std::function<Status(const XmlEvent&)>& visit_;
  XmlEntities entities_;
  Status status_;
};

}  // namespace

Status walk_xml(std::string_view text, const std::function<Status(const XmlEvent&)>& visit) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      text.data(), text.size(), pugi::parse_cdata | pugi::parse_doctype, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed) {
    return error_on_line(LineCounter(text).line_at(parsed.offset),
                         fmt::format("not XML: {}", ascii_lower(parsed.description())));
  }
  XmlWalker walker(text, visit);
  document.traverse(walker);
  return walker.status();
}

std::string xml_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (std::string_view("&<>\"\t\r\n").find(byte) == std::string_view::npos) {
      quoted += byte;
    } else {
      quoted += fmt::format("&#{};", static_cast<int>(byte));
    }
  }
  return quoted + '"';
}

}  // namespace texelfit
