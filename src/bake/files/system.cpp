#include "bake/files/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace texelfit {
namespace {

#ifdef _WIN32

int open_lock_file(const Path& path) {
  return _wopen(path.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

bool wait_for_lock(int descriptor) {
  // Each call gives up after ten seconds.
  while (_locking(descriptor, _LK_LOCK, 1) != 0) {
    if (errno != EDEADLOCK) return false;
  }
  return true;
}

/// Windows counts tenths of a microsecond from 1601.
int64_t nanoseconds_since_1970(LARGE_INTEGER time) {
  constexpr int64_t kTicksBefore1970 = 116'444'736'000'000'000;
  // Some file systems give 0 for a time that they do not keep.
  return time.QuadPart == 0 ? 0 : (time.QuadPart - kTicksBefore1970) * 100;
}

#else

int open_lock_file(const Path& path) {
  return open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

bool wait_for_lock(int descriptor) {
  return flock(descriptor, LOCK_EX) == 0;
}

int64_t nanoseconds_since_1970(timespec time) {
  return time.tv_sec * int64_t{1'000'000'000} + time.tv_nsec;
}

#endif

}  // namespace

#ifdef _WIN32

// Not by _wstat, which gives whole seconds, and the time of creation for the time of change.
std::optional<FileStamp> stamp_of(const Path& path) {
  HANDLE file = CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  FILE_BASIC_INFO times{};
  LARGE_INTEGER size{};
  const bool known = GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times) &&
                     GetFileSizeEx(file, &size);
  CloseHandle(file);
  if (!known) return std::nullopt;
  return FileStamp{static_cast<uint64_t>(size.QuadPart),
                   nanoseconds_since_1970(times.LastWriteTime),
                   nanoseconds_since_1970(times.ChangeTime)};
}

void use_utf8_on_console() {
  // The console outlives us, and the shell expects its own code page back.
  static const UINT earlier = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(earlier); });
}

#else

std::optional<FileStamp> stamp_of(const Path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
#ifdef __APPLE__
  const timespec modified = status.st_mtimespec;
  const timespec changed = status.st_ctimespec;
#else
  const timespec modified = status.st_mtim;
  const timespec changed = status.st_ctim;
#endif
  return FileStamp{static_cast<uint64_t>(status.st_size), nanoseconds_since_1970(modified),
                   nanoseconds_since_1970(changed)};
}

void use_utf8_on_console() {}

#endif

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
