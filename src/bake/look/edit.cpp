#include "bake/look/edit.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace texelfit {
namespace {

struct LayerAssignment {
  LookLayer* layer;
  std::string_view value;
};

Result<LayerAssignment> split_assignment(Look& look, std::string_view text, std::string_view form) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals + 1 == text.size()) {
    return usage_error(fmt::format("'{}' is not of the form {}", text, form));
  }
  TEXELFIT_ASSIGN(LookLayer * layer, look.layer_named(text.substr(0, equals)));
  return LayerAssignment{layer, text.substr(equals + 1)};
}

Path locate_image(const Look& look, std::string_view written) {
  const Path beside = resolve_beside(look.file, written);
  std::error_code ignored;
  return !exists(path_from(written), ignored) && exists(beside, ignored) ? beside
                                                                         : path_from(written);
}

}  // namespace

Status set_image(Look& look, std::string_view assignment) {
  TEXELFIT_ASSIGN(const LayerAssignment parts, split_assignment(look, assignment, "LAYER=IMAGE"));
  std::vector<ImageReference>& options = parts.layer->options;
  auto chosen = std::find_if(options.begin(), options.end(), [&](const ImageReference& option) {
    return option.name == parts.value;
  });
  if (chosen == options.end()) {
    chosen = options.insert(chosen, {std::string(parts.value), locate_image(look, parts.value),
                                     fmt::format("--set {}", parts.layer->name)});
  }
  std::rotate(options.begin(), chosen, chosen + 1);
  parts.layer->style.visible = true;
  return {};
}

Status set_tint(Look& look, std::string_view assignment) {
  TEXELFIT_ASSIGN(const LayerAssignment parts,
                  split_assignment(look, assignment, "LAYER=#RRGGBBAA"));
  const Result<Rgba> tint = parse_color(parts.value);
  if (!tint) return usage_error(tint.error().message);
  parts.layer->style.tint = *tint;
  return {};
}

}  // namespace texelfit
