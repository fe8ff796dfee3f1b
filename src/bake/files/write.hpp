#pragma once

#include <span>

#include "bake/files/path.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/result.hpp"

namespace texelfit {

struct OutputFile {
  Path path;
  Bytes bytes;
};

OutputFile text_file(Path path, std::string_view text);

/// Writes files that belong together, and their folders. All are complete on disk under temporary
/// names before any takes its place, so a full disk or a kill leaves earlier outputs as they were.
Status write_files(std::span<const OutputFile> files);
Status write_file(const OutputFile& file);

/// Refuses to go on if one of `outputs` is one of `inputs`, under any spelling.
Status check_inputs_survive(std::span<const Path> inputs, std::span<const Path> outputs);

}  // namespace texelfit
