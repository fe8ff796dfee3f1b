#include "support/mesa.hpp"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <stdexcept>
#include <string>

namespace texelfit::test {
namespace {

constexpr const char* kCoveringTriangle = R"(#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
})";

constexpr const char* kCopyTexel = R"(#version 300 es
uniform highp sampler2D source;
out highp vec4 color;
void main() {
  color = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
})";

void require_of_mesa(bool done, const std::string& what) {
  if (!done) throw std::runtime_error("Mesa could not " + what);
}

/// A current context, which takes its objects with it when it goes.
class MesaContext {
 public:
  MesaContext()
      : display_(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    require_of_mesa(eglInitialize(display_, nullptr, nullptr) == EGL_TRUE, "start");
    constexpr EGLint kVersion[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kVersion);
    require_of_mesa(context_ != EGL_NO_CONTEXT, "make an OpenGL ES 3 context");
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
  }

  ~MesaContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
  }

  MesaContext(const MesaContext&) = delete;
  MesaContext& operator=(const MesaContext&) = delete;

 private:
  EGLDisplay display_;
  EGLContext context_;
};

void upload_level(const FormatInfo& format, Size size, const Bytes& bytes) {
  const GlFormat& gl = format.gl;
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  if (format.compressed()) {
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, gl.internal, size.width, size.height, 0,
                           static_cast<GLsizei>(bytes.size()), bytes.data());
  } else {
    // ES has no sized form of these two.
    const bool unsized = gl.base == GL_ALPHA || gl.base == GL_LUMINANCE;
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(unsized ? gl.base : gl.internal), size.width,
                 size.height, 0, gl.base, gl.type, bytes.data());
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  require_of_mesa(glGetError() == GL_NO_ERROR, "load a texture of " + std::string(format.name));
}

void bind_render_target(Size size) {
  GLuint pixels = 0;
  glGenRenderbuffers(1, &pixels);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
  GLuint target = 0;
  glGenFramebuffers(1, &target);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
  glViewport(0, 0, size.width, size.height);
}

void use_copying_program() {
  const GLuint program = glCreateProgram();
  const auto attach = [&](GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  };
  attach(GL_VERTEX_SHADER, kCoveringTriangle);
  attach(GL_FRAGMENT_SHADER, kCopyTexel);
  glLinkProgram(program);
  glUseProgram(program);
}

}  // namespace

Image decode_with_mesa(const Texture& texture, int level) {
  const MesaContext context;
  Image image(mip_size(texture.size, level));
  upload_level(info(texture.format), image.size(), texture.levels.at(level));
  bind_render_target(image.size());
  use_copying_program();
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE,
               image.pixels().data());
  require_of_mesa(glGetError() == GL_NO_ERROR, "draw the texture");
  return image;
}

}  // namespace texelfit::test
