#pragma once

#include <vector>

#include "bake/plan/slots.hpp"

namespace texelfit {

/// What one texture fetch brings: a slot in full colour, or up to four masks, one a channel.
struct Cell {
  /// Indices into the pass's slots.
  std::vector<size_t> slots;
  bool holds_masks = false;
  /// The part of the canvas that is stored. Its border is clear, except at the canvas's edge.
  Rect area;
  size_t sheet = 0;
  /// Where `area` lies on the sheet. An atlas has a place for each option of the slot.
  std::vector<Offset> places{{}};
};

/// What one sampler reads.
struct Sheet {
  Size size;
  /// A slot with a sheet to itself has a texture for each option, of which the game binds one.
  size_t versions = 1;
};

/// One draw.
struct Pass {
  Slots slots;
  std::vector<Cell> cells;
  std::vector<Sheet> sheets;

  int samplers() const { return static_cast<int>(sheets.size()); }
  /// A tint for each changeable slot, and a place for each that has its options in an atlas.
  int uniform_vectors() const;
  int sampled_bytes() const { return static_cast<int>(cells.size() * sizeof(Rgba)); }
  size_t gpu_bytes() const;
};

/// Each slot on a sheet of its own, as large as the canvas.
Pass plain_pass(Slots slots, Size canvas);

/// The texels of one version of a sheet, with colour bled under the clear ones.
Image paint_sheet(const Pass& pass, size_t sheet, size_t version);

}  // namespace texelfit
