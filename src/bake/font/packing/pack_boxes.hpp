#pragma once

#include <span>
#include <vector>

#include "runtime/base/geometry.hpp"

namespace texelfit {

/// A box that takes one plane of a page, or the same place on all of them.
struct PackBox {
  Size size;
  bool all_planes = false;
};

struct BoxPlace {
  int page = 0;
  /// 0 for a box on all planes.
  int plane = 0;
  int x = 0;
  int y = 0;
};

struct PackedBoxes {
  Size page_size;
  int page_count = 0;
  /// In the order of the boxes.
  std::vector<BoxPlace> places;
};

/// Fills pages one after another. Every box must fit an empty page. Gives up, with a page_count of
/// max_pages + 1, if there are boxes left after `max_pages`.
PackedBoxes pack_boxes(std::span<const PackBox> boxes, int plane_count, Size page_size,
                       int max_pages);

}  // namespace texelfit
