#include "bake/gl/gl_context.hpp"

#include <epoxy/egl.h>
#include <fmt/core.h>

#include <array>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace texelfit {
namespace {

Error gl_missing(std::string_view cause) {
  return io_error(fmt::format(
      "drawing needs OpenGL ES, and {}; install Mesa (on Debian and Ubuntu: apt install "
      "libegl1 libgles2 libgl1-mesa-dri). No GPU or display is needed",
      cause));
}

bool gles_library_loads() {
#ifdef _WIN32
  return LoadLibraryW(L"libGLESv2.dll") != nullptr;
#else
  return dlopen("libGLESv2.so.2", RTLD_LAZY) != nullptr;
#endif
}

Result<int> open_context() {
  // libepoxy aborts at the first call into a library that is not there.
  if (!epoxy_has_egl()) return gl_missing("libEGL is not installed");
  if (!gles_library_loads()) return gl_missing("libGLESv2 is not installed");
  if (!epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
    return gl_missing("no driver here draws without a window");
  }

  EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return gl_missing("no driver starts");
  // Asking for 2 gives the newest version that is compatible with it.
  constexpr std::array<EGLint, 3> kAttributes{EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
  EGLContext context =
      eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kAttributes.data());
  if (context == EGL_NO_CONTEXT ||
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
    return gl_missing("the driver gives no context");
  }
  return epoxy_gl_version() / 10;
}

}  // namespace

Result<int> start_gl() {
  static const Result<int> started = open_context();
  return started;
}

}  // namespace texelfit
