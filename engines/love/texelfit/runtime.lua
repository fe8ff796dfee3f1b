-- The C API through LuaJIT's FFI, declared by the copy of texelfit.h in this folder.
local ffi = require("ffi")

local headerPath = (...):match("^(.*)%."):gsub("%.", "/") .. "/texelfit.h"
local header = love.filesystem.read(headerPath)
  or error(headerPath .. " is missing; copy it from texelfit's include/texelfit", 0)

-- The FFI has no preprocessor.
ffi.cdef(
  (
    header
      :gsub("\r", "")
      :gsub("\n#ifdef __cplusplus.-#endif", "")
      :gsub("\n#[^\n]*", "")
      :gsub("TEXELFIT_API", "")
  )
)

-- Finalizers call into a library, so none is ever unloaded.
local libraries = {}

return function(path)
  path = path or "texelfit"
  libraries[path] = libraries[path] or ffi.load(path)
  return libraries[path]
end
