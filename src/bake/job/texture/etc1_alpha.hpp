#pragma once

#include "bake/job/texture/texture_options.hpp"
#include "bake/texture/store.hpp"

// Whether ETC1 holds a sprite's alpha well enough, for `split` and for projects alike.

namespace texelfit {

struct Etc1Alpha {
  StoredAlpha stored;
  /// What is wrong with the alpha as it was asked for; empty when that will do.
  std::string complaint;
  /// Also when luma has mended the complaint.
  bool will_do = true;
};

/// If not, the alpha that the options name will do, however it turns out.
bool is_alpha_judged(const Picture& picture, const SplitJobOptions& options);

/// Grey or luma, as the options ask or allow.
Etc1Alpha best_etc1_alpha(const Picture& picture, const SplitJobOptions& options,
                          const Runner& runner);

}  // namespace texelfit
