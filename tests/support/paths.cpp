#include "support/paths.hpp"

#include <algorithm>
#include <random>
#include <string>

namespace texelfit::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) {
  return fs::path(TEXELFIT_SOURCE_DIR) / relative;
}

fs::path shared_path(std::string_view relative) {
  return fs::path(TEXELFIT_SOURCE_DIR).parent_path() / "shared" / relative;
}

std::vector<fs::path> shared_files(std::string_view folder, std::string_view extension) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(shared_path(folder))) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  EXPECT_FALSE(files.empty()) << "no " << extension << " files in " << folder;
  return files;
}

ScratchFolder::ScratchFolder()
    : path_(fs::temp_directory_path() / ("texelfit-" + std::to_string(std::random_device()()))) {
  fs::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace texelfit::test
