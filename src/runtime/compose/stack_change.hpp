#pragma once

#include "runtime/compose/damage.hpp"
#include "runtime/compose/layer.hpp"

namespace texelfit {

/// Adds the tiles that may differ between the merges of two stacks, whose layers all draw.
///
/// Comparing stacks, and not tracking edits, makes every kind of change one case, and a change
/// that was undone costs nothing.
void add_difference(const LayerStack& before, const LayerStack& after, Damage& damage);

}  // namespace texelfit
