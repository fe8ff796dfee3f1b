#pragma once

#include "bake/plan/planner.hpp"

namespace texelfit {

/// The fewest passes that draw `slots` unchanged within the limits. An error names the obstacle.
Result<Plan> cut_into_passes(const LookPack& look, const Slots& slots, bool packed,
                             const PlanLimits& limits);

}  // namespace texelfit
