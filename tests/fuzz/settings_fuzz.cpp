// Look files, project files and a plan's material. Each input is tried as all three.

#include "bake/engine/material.hpp"
#include "bake/look/look_file.hpp"
#include "bake/project/project.hpp"
#include "fuzz/fuzzer.hpp"

namespace texelfit {
namespace {

void use_material(Material material) {
  for (const MaterialLayer& layer : material.layers) {
    material.update_tint(layer);
    for (size_t option = 0; option < layer.options.size(); ++option) {
      material.set_option(layer, option);
    }
  }
}

bool is_one_name(const std::string& name) {
  const Path path = resolve_beside({}, name);
  return !name.empty() && path == path.filename() && name != "." && name != "..";
}

void check_output_names(const Project& project) {
  for (const Target& target : project.targets) {
    require(is_one_name(target.name), "a target's name is no path");
    for (const FontRecipe& font : target.fonts) {
      require(is_one_name(font.name), "a font's name is no path");
    }
    for (const LookRecipe& look : target.looks) {
      require(is_one_name(look.name), "a look's name is no path");
    }
  }
}

}  // namespace

void fuzz(ByteView input) {
  if (const Result<Material> material = parse_material(text_of(input))) use_material(*material);
  put_file("input.toml", input);
  (void)read_look("input.toml");
  if (const Result<Project> project = read_project("input.toml")) check_output_names(*project);
}

}  // namespace texelfit
