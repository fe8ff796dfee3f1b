#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "runtime/base/runner.hpp"
#include "runtime/compose/surface.hpp"
#include "runtime/compose/tile_merger.hpp"
#include "runtime/compose/update_plan.hpp"

namespace texelfit {

struct UpdateBudget {
  /// With none, an update runs to its end.
  std::optional<std::chrono::microseconds> time;
  /// How many pieces the runner is given between two readings of the clock.
  size_t pieces_at_once = 1;
};

enum class UpdateState {
  /// The textures already show the stack.
  unchanged,
  /// The budget ran out, and the textures are part old and part new.
  working,
  /// The textures show the stack that this update began with.
  finished,
};

/// Equal for stacks that give the same textures for the same reason: it follows the images'
/// content, not their addresses, and leaves out layers that draw nothing.
uint64_t look_key(const LayerStack& stack, const OutputSpec& spec);

/// Keeps textures in step with a stack of layers, redoing only what differs from the last one.
class Compositor {
 public:
  /// `spec` has passed its check(). All the memory for textures is taken here.
  explicit Compositor(const OutputSpec& spec) : surface_(spec) {}

  /// Begins an update to `stack`, or goes on with an unfinished one. That one keeps its own stack,
  /// so a look that changes every frame still finishes. Every call makes some progress. After a
  /// failed allocation it can be called again.
  UpdateState update(const LayerStack& stack, const UpdateBudget& budget = {},
                     const Runner& runner = {});

  /// Whether the textures hold one whole look. The accessors below need it.
  bool ready() const { return started_ && stage_ == plan_.stages.size(); }

  const Surface& surface() const { return surface_; }
  /// What the latest update changed. The rectangles do not overlap and hold whole blocks.
  std::span<const Rect> changed(int level) const { return plan_.changed[level]; }
  uint64_t finished_key() const { return look_key(merger_.layers(), surface_.spec()); }

 private:
  void begin(const LayerStack& stack);
  void run(const UpdateStage& stage, Rect piece);

  Surface surface_;
  TileMerger merger_;
  UpdatePlan plan_;
  bool started_ = false;
  size_t stage_ = 0;
  size_t piece_ = 0;
};

/// Merges once, to straight or premultiplied pixels that are not bled.
Image merge_layers(const LayerStack& stack, Size size, BlendSpace space, bool premultiplied = false,
                   const Runner& runner = {});

}  // namespace texelfit
