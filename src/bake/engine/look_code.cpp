#include "bake/engine/look_code.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace texelfit {
namespace {

float share_of(double part, int whole) {
  return static_cast<float>(part / whole);
}

std::string vector_code(std::initializer_list<float> values) {
  return fmt::format("vec{}{}", values.size(), float_list(values));
}

bool is_cropped(const Pass& pass, const Cell& cell, Size canvas) {
  return cell.area.size() != canvas || pass.sheets[cell.sheet].size != canvas;
}

std::string coordinate_code(const Pass& pass, const Cell& cell, Size canvas) {
  if (!is_cropped(pass, cell, canvas)) return "uv";
  const auto [width, height] = canvas;
  const Size sheet = pass.sheets[cell.sheet].size;
  const Rect area = cell.area;
  const Float4 shift = option_value(pass, cell, 0);
  // From the centre of the first texel to that of the last, so that no neighbour is filtered in.
  return fmt::format(
      "tf_cell(uv, {}, {}, {})",
      vector_code({share_of(area.x + 0.5, width), share_of(area.y + 0.5, height),
                   share_of(area.right() - 0.5, width), share_of(area.bottom() - 0.5, height)}),
      vector_code({share_of(width, sheet.width), share_of(height, sheet.height)}),
      cell.places.size() > 1 ? option_name(pass.slots[cell.slots.front()]) + ".xy"
                             : vector_code({shift[0], shift[1]}));
}

/// A slot's straight colour, tinted.
std::string layer_code(const Slot& slot, const std::string& fetch, std::optional<size_t> channel,
                       BlendSpace space) {
  std::string code = space == BlendSpace::linear ? fmt::format("tf_light({})", fetch) : fetch;
  if (channel) {
    const Float4 color = tint_value({.tint = *slot.options.front()->color}, space);
    code = fmt::format("vec4({}, {}.{})", vector_code({color[0], color[1], color[2]}), fetch,
                       "rgba"[*channel]);
  }
  if (slot.changeable) return fmt::format("{} * {}", code, tint_name(slot));
  const Float4 tint = tint_value(slot.style, space);
  if (tint == Float4{1, 1, 1, 1}) return code;
  return fmt::format("{} * vec4{}", code, float_list(tint));
}

std::string blend_word(Blend blend) {
  std::string word(name_in(kBlends, blend));
  std::ranges::replace(word, '-', '_');
  return word;
}

std::string uniforms_code(const Pass& pass) {
  std::string code;
  for (size_t sheet = 0; sheet < pass.sheets.size(); ++sheet) {
    code += fmt::format("uniform sampler2D {};\n", sampler_name(sheet));
  }
  for (const Slot& slot : pass.slots) {
    if (slot.changeable) code += fmt::format("uniform vec4 {};\n", tint_name(slot));
  }
  for (const Cell& cell : pass.cells) {
    if (cell.places.size() == 1) continue;
    code += fmt::format("uniform vec4 {};\n", option_name(pass.slots[cell.slots.front()]));
  }
  code.pop_back();
  return code;
}

}  // namespace

std::string sampler_name(size_t sheet) {
  return fmt::format("_LookTex{}", sheet);
}

std::string tint_name(const Slot& slot) {
  return fmt::format("_LookTint{}", slot.layers.front());
}

std::string option_name(const Slot& slot) {
  return fmt::format("_LookOption{}", slot.layers.front());
}

Float4 option_value(const Pass& pass, const Cell& cell, size_t option) {
  const Size sheet = pass.sheets[cell.sheet].size;
  const Offset place = cell.places[option];
  return {share_of(place.x - cell.area.x, sheet.width),
          share_of(place.y - cell.area.y, sheet.height)};
}

std::string float_list(std::span<const float> values) {
  std::vector<std::string> literals;
  for (const float value : values) {
    // Fixed notation, because ShaderLab's properties take no exponent.
    std::string literal = fmt::format("{:.8f}", value);
    literal.erase(std::max(literal.find_last_not_of('0'), literal.find('.') + 1) + 1);
    literals.push_back(std::move(literal));
  }
  return fmt::format("({})", fmt::join(literals, ", "));
}

ShaderSettings look_settings(const Pass& pass, Size canvas, BlendSpace space) {
  ShaderSettings settings{{"look", ""}, {"uniforms", uniforms_code(pass)}};
  if (space == BlendSpace::linear) settings["linear_look"];

  std::vector<std::string> fetches;
  std::vector<std::string> steps(pass.slots.size());
  for (const Cell& cell : pass.cells) {
    if (is_cropped(pass, cell, canvas)) settings["cropped"];
    const std::string fetch = fmt::format("texel{}", fetches.size());
    fetches.push_back(fmt::format("vec4 {} = texture2D({}, {});", fetch, sampler_name(cell.sheet),
                                  coordinate_code(pass, cell, canvas)));
    for (size_t channel = 0; channel < cell.slots.size(); ++channel) {
      const Slot& slot = pass.slots[cell.slots[channel]];
      const Blend blend = slot.style.blend;
      settings[blend_word(blend)];
      if (blend != Blend::normal && blend != Blend::erase) settings["mixes"];
      steps[cell.slots[channel]] = fmt::format(
          "sum = tf_{}(sum, {});", blend_word(blend),
          layer_code(slot, fetch, cell.holds_masks ? std::optional(channel) : std::nullopt, space));
    }
  }
  settings["fetches"] = fmt::to_string(fmt::join(fetches, "\n"));
  settings["layers"] = fmt::to_string(fmt::join(steps, "\n"));
  return settings;
}

}  // namespace texelfit
