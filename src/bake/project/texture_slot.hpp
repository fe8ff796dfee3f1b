#pragma once

#include "bake/project/assets/texture_survey.hpp"
#include "bake/project/budget.hpp"
#include "bake/project/texture_fit.hpp"

namespace texelfit {

/// One image on its way through a build.
class TextureSlot {
 public:
  TextureSlot(const TextureInput& input, bool has_budget);

  void measure(const BuildContext& context);

  /// The candidates that may still meet the floor, from the fewest bytes up. An error is weighted
  /// by importance and counts for each texel.
  Offers offers() const;
  /// An index into offers().
  void choose(size_t offer);

  bool needs_encoding() const { return !failure && !asset_; }
  /// If the result misses the floor, the candidate is struck out and the slot needs a new choice.
  void encode(const BuildContext& context);

  BuiltAsset take_asset();
  const TextureSource& source() const { return *input_->source; }
  size_t earlier_bytes() const { return input_->earlier_bytes; }
  const Digest& key() const { return input_->key; }

  std::optional<Error> failure;
  bool was_measured = false;
  bool was_encoded = false;

 private:
  void strike_out(size_t candidate);
  std::string reason() const;

  const TextureInput* input_;
  bool has_budget_;
  double floor_;
  TextureSurvey survey_;
  /// Indices into the survey's candidates.
  std::vector<size_t> open_;
  size_t chosen_ = 0;
  std::optional<BuiltAsset> asset_;
};

}  // namespace texelfit
