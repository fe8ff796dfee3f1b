#pragma once

#include <vector>

#include "bake/font/descriptor/dialects.hpp"
#include "bake/job/report.hpp"
#include "runtime/base/runner.hpp"

// Baked fonts, ours or another tool's, read back. Errors name the file.

namespace texelfit {

/// By its extension, or else by how it opens.
bool is_font_descriptor(const Path& path);

struct FontFiles {
  DescriptorFile descriptor;
  /// Decoded.
  std::vector<Image> pages;
  std::vector<Path> page_paths;
};

Result<FontFiles> read_font_files(const Path& path, std::string_view encoding = {},
                                  const Runner& runner = {});

/// Reads no pages.
Result<Facts> describe_font(const Path& path);

}  // namespace texelfit
