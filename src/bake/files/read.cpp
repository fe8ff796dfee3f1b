#include "bake/files/read.hpp"

#include <fmt/core.h>

#include <cerrno>

namespace texelfit {

Result<std::ifstream> open_file(const Path& path) {
  const auto refuse = [&](const std::string& cause) {
    return io_error("cannot be read: " + cause).about(to_text(path));
  };
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (error) return refuse(error.message());
  if (is_directory(status)) return refuse("it is a folder");
  if (!is_regular_file(status)) return refuse("it is not a plain file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return refuse(std::generic_category().message(errno));
  return stream;
}

Result<Bytes> read_start(const Path& path, size_t count) {
  TEXELFIT_ASSIGN(std::ifstream stream, open_file(path));
  Bytes bytes(count);
  stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(count));
  if (stream.bad()) return io_error("reading failed part way").about(to_text(path));
  bytes.resize(static_cast<size_t>(stream.gcount()));
  return bytes;
}

Result<Bytes> read_file(const Path& path, size_t max_bytes) {
  std::error_code error;
  const auto size = std::filesystem::file_size(path, error);
  if (!error && size > max_bytes) {
    return bad_input(fmt::format("{}: it has {} bytes, and the limit for such a file is {} MiB",
                                 to_text(path), size, max_bytes / kMebibyte));
  }
  return read_start(path, error ? 0 : static_cast<size_t>(size));
}

}  // namespace texelfit
