#pragma once

#include <vector>

#include "runtime/base/geometry.hpp"

namespace texelfit {

/// The edge of what is packed on a plane, which fills from y = 0 on.
class Skyline {
 public:
  explicit Skyline(Size page) : gaps_{Rect::of(page)} {}

  /// The free room beyond the least filled stretch, as far as the page's end.
  Rect lowest_gap() const { return gaps_[lowest()]; }

  void place_in_lowest(Size box);

  /// Gives up the lowest gap as far as a neighbour's level. False if it has none.
  bool skip_lowest();

 private:
  size_t lowest() const;
  void join_level_gaps();

  std::vector<Rect> gaps_;
};

}  // namespace texelfit
