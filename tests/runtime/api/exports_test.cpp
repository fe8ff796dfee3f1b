#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace texelfit::test {
namespace {

std::set<std::string> declared_functions() {
  std::ifstream header(source_path("include/texelfit/texelfit.h"));
  std::set<std::string> names;
  for (std::string line; std::getline(header, line);) {
    if (!line.starts_with("TEXELFIT_API ")) continue;
    line.erase(line.find('('));
    names.insert(line.substr(line.rfind(' ') + 1));
  }
  return names;
}

std::set<std::string> symbols_in(const std::string& library, const std::string& which) {
  std::istringstream listing(
      run_program({TEXELFIT_NM, which, "--defined-only", "--portability", library}).out);
  std::set<std::string> names;
  for (std::string line; std::getline(listing, line);) {
    if (!line.empty() && !line.ends_with(':')) names.insert(line.substr(0, line.find(' ')));
  }
  names.erase("___asan_globals_registered");
  return names;
}

TEST(Exports, BothLibrariesShowTheHeadersFunctionsAndNothingElse) {
  const std::set<std::string> declared = declared_functions();
  ASSERT_TRUE(declared.contains("texelfit_compositor_update"));
  EXPECT_EQ(symbols_in(TEXELFIT_SHARED_LIBRARY, "--dynamic"), declared);
  EXPECT_EQ(symbols_in(TEXELFIT_STATIC_LIBRARY, "--extern-only"), declared);
}

}  // namespace
}  // namespace texelfit::test
