#pragma once

#include "bake/engine/look_material.hpp"
#include "bake/plan/looks.hpp"
#include "frame.hpp"

namespace texelfit::test {

/// A plan with its shaders linked, as a game would hold it.
class PlannedLook {
 public:
  PlannedLook(const LookPack& look, Plan plan, Device device, Engine engine = Engine::generic);

  const Plan& plan() const { return plan_; }
  Material& material() { return made_.material; }
  std::string shader(size_t pass, const std::string& role) const;

  /// With the GLSL shaders, and the material as it is now.
  std::vector<Draw> draws() const;
  Image texture(const std::string& path) const;

 private:
  Plan plan_;
  LookMaterial made_;
  std::vector<GlProgram> programs_;
};

/// The compositor's picture over kGround.
Image merged_over_ground(const LookPack& look, BlendSpace target_space);

}  // namespace texelfit::test
