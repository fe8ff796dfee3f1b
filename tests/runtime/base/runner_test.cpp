#include "runtime/base/runner.hpp"

#include <gmock/gmock.h>

#include <vector>

#include "support/threads.hpp"

namespace texelfit {
namespace {

TEST(Runner, BandsCoverEveryRowOnce) {
  for (const Runner& runner : {Runner(), test::scrambling_runner()}) {
    std::vector<int> visits(37);
    runner.for_each_band({5, 37}, 8, [&](Rect band) {
      for (int y = band.y; y < band.bottom(); ++y) ++visits.at(y);
    });
    EXPECT_THAT(visits, testing::Each(1));
  }
}

TEST(Runner, AFailedAllocationReachesTheCallingThread) {
  const auto fail_once = [](int index) {
    if (index == 3) throw std::bad_alloc();
  };
  EXPECT_THROW(test::scrambling_runner().for_each(8, fail_once), std::bad_alloc);
}

}  // namespace
}  // namespace texelfit
