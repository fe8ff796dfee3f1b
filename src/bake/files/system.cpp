#include "bake/files/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace texelfit {
namespace {

constexpr int64_t kNanosecondsInSecond = 1'000'000'000;

#ifdef _WIN32

int open_lock_file(const Path& path) {
  return _wopen(path.c_str(), _O_RDWR | _O_CREAT, _S_IREAD | _S_IWRITE);
}

bool wait_for_lock(int descriptor) {
  // Each call gives up after ten seconds.
  while (_locking(descriptor, _LK_LOCK, 1) != 0) {
    if (errno != EDEADLOCK) return false;
  }
  return true;
}

#else

int open_lock_file(const Path& path) {
  return open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

bool wait_for_lock(int descriptor) {
  return flock(descriptor, LOCK_EX) == 0;
}

#endif

}  // namespace

std::optional<FileStamp> stamp_of(const Path& path) {
#ifdef _WIN32
  struct _stat64 status{};
  if (_wstat64(path.c_str(), &status) != 0) return std::nullopt;
  const timespec modified{status.st_mtime, 0};
  const timespec changed{status.st_ctime, 0};
#else
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
#ifdef __APPLE__
  const timespec modified = status.st_mtimespec;
  const timespec changed = status.st_ctimespec;
#else
  const timespec modified = status.st_mtim;
  const timespec changed = status.st_ctim;
#endif
#endif
  const auto nanoseconds = [](timespec time) {
    return time.tv_sec * kNanosecondsInSecond + time.tv_nsec;
  };
  return FileStamp{static_cast<uint64_t>(status.st_size), nanoseconds(modified),
                   nanoseconds(changed)};
}

bool standard_error_is_terminal() {
  return isatty(2) != 0;
}

Result<FileLock> FileLock::acquire(const Path& path) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  FileLock lock(open_lock_file(path));
  if (lock.descriptor_ >= 0 && wait_for_lock(lock.descriptor_)) return lock;
  const std::string cause = error ? error.message() : std::generic_category().message(errno);
  return io_error("cannot be written: " + cause).about(to_text(path.parent_path()));
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace texelfit
