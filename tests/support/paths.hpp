#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string_view>
#include <vector>

namespace texelfit::test {

/// A file of this repository.
std::filesystem::path source_path(std::string_view relative);

/// A file of the third-party art and samples in `../shared`, which are not part of the repository.
std::filesystem::path shared_path(std::string_view relative);

/// The files under a folder of `../shared` that have `extension` (such as ".png"), sorted.
std::vector<std::filesystem::path> shared_files(std::string_view folder,
                                                std::string_view extension);

/// An empty folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace texelfit::test

#define SKIP_WITHOUT_SHARED()                                            \
  if (!std::filesystem::exists(::texelfit::test::shared_path("corpus"))) \
  GTEST_SKIP() << "../shared is absent"
