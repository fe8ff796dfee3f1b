#include "bake/engine/material.hpp"

#include <fmt/core.h>

#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "runtime/base/limits.hpp"
#include "runtime/image/srgb.hpp"

namespace texelfit {
namespace {

using MaterialJson = nlohmann::json;

constexpr int kMaterialVersion = 1;

MaterialJson json_with(const Bindings& bindings, MaterialJson json) {
  json["textures"] = bindings.textures;
  json["uniforms"] = bindings.values;
  return json;
}

Bindings bindings_in(const MaterialJson& json) {
  Bindings bindings;
  json.at("textures").get_to(bindings.textures);
  json.at("uniforms").get_to(bindings.values);
  return bindings;
}

MaterialJson pass_json(const MaterialPass& pass) {
  MaterialJson json{{"files", pass.files},
                    {"depth_write", pass.state.depth_write},
                    {"depth_offset", pass.state.depth_offset}};
  if (!pass.shader_name.empty()) json["shader_name"] = pass.shader_name;
  for (const BlendFactor factor : pass.state.blend) {
    json["blend"].push_back(name_in(kBlendFactors, factor));
  }
  return json_with(pass.bindings, json);
}

template <class Table>
auto named_in(const Table& table, const MaterialJson& word) {
  const auto value = value_in(table, word.get<std::string>());
  if (!value) throw std::runtime_error(word.dump() + " is not known");
  return *value;
}

/// The library would cast any number, however large, to the type that is asked for.
int whole_number_in(const MaterialJson& json) {
  const auto number = json.get<double>();
  if (!json.is_number_integer() || std::abs(number) > INT_MAX)
    throw std::runtime_error(json.dump() + " is not a whole number in range");
  return static_cast<int>(number);
}

MaterialPass pass_in(const MaterialJson& json) {
  MaterialPass pass{.shader_name = json.value("shader_name", ""), .bindings = bindings_in(json)};
  json.at("files").get_to(pass.files);
  json.at("depth_write").get_to(pass.state.depth_write);
  pass.state.depth_offset = whole_number_in(json.at("depth_offset"));
  for (size_t index = 0; index < pass.state.blend.size(); ++index) {
    pass.state.blend[index] = named_in(kBlendFactors, json.at("blend").at(index));
  }
  return pass;
}

MaterialLayer layer_in(const MaterialJson& json, size_t pass_count) {
  MaterialLayer layer{json.at("name"), static_cast<size_t>(whole_number_in(json.at("pass"))),
                      json.at("tint")};
  if (layer.pass >= pass_count) throw std::runtime_error("a layer is in a pass that is not there");
  for (const MaterialJson& option : json.at("options")) {
    layer.options.push_back({option.at("name"), bindings_in(option)});
  }
  return layer;
}

}  // namespace

Float4 tint_value(const LayerStyle& style, BlendSpace space) {
  const auto part = [&](uint8_t value) {
    return space == BlendSpace::linear ? static_cast<float>(to_linear(value)) / 65535
                                       : static_cast<float>(value) / 255;
  };
  const float opacity = style.visible ? static_cast<float>(style.opacity) / kFullOpacity : 0;
  return {part(style.tint.r), part(style.tint.g), part(style.tint.b),
          opacity * static_cast<float>(style.tint.a) / 255};
}

void Material::set_tint(const MaterialLayer& layer, const LayerStyle& style) {
  passes[layer.pass].bindings.values[layer.tint] = tint_value(style, space);
}

void Material::set_option(const MaterialLayer& layer, size_t option) {
  const Bindings& change = layer.options[option].bindings;
  Bindings& bindings = passes[layer.pass].bindings;
  for (const auto& [name, file] : change.textures) bindings.textures[name] = file;
  for (const auto& [name, value] : change.values) bindings.values[name] = value;
}

std::string material_json(const Material& material) {
  MaterialJson json{{"version", kMaterialVersion},
                    {"size", {material.size.width, material.size.height}},
                    {"space", name_in(kBlendSpaces, material.space)},
                    {"layers", MaterialJson::array()}};
  for (const MaterialPass& pass : material.passes) json["passes"].push_back(pass_json(pass));
  for (const MaterialLayer& layer : material.layers) {
    MaterialJson options = MaterialJson::array();
    for (const MaterialOption& option : layer.options) {
      options.push_back(json_with(option.bindings, {{"name", option.name}}));
    }
    json["layers"].push_back(
        {{"name", layer.name}, {"pass", layer.pass}, {"tint", layer.tint}, {"options", options}});
  }
  return json.dump(2, ' ', false, MaterialJson::error_handler_t::replace) + "\n";
}

Result<Material> parse_material(std::string_view json) try {
  const MaterialJson root = MaterialJson::parse(json);
  if (root.at("version") != kMaterialVersion) {
    return bad_input(fmt::format("this texelfit reads material descriptions of version {} only",
                                 kMaterialVersion));
  }
  Material material{.space = named_in(kBlendSpaces, root.at("space"))};
  const MaterialJson& size = root.at("size");
  TEXELFIT_ASSIGN(material.size,
                  checked_size(whole_number_in(size.at(0)), whole_number_in(size.at(1))));
  for (const MaterialJson& pass : root.at("passes")) material.passes.push_back(pass_in(pass));
  for (const MaterialJson& layer : root.at("layers")) {
    material.layers.push_back(layer_in(layer, material.passes.size()));
  }
  return material;
} catch (const std::exception& error) {
  return bad_input(
      fmt::format("it is not a material description that `texelfit plan` wrote: {}", error.what()));
}

}  // namespace texelfit
