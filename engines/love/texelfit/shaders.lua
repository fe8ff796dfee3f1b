-- The shaders that `texelfit shaders --engine love` writes to shaders/ in this folder.
local folder = (...):match("^(.*)%."):gsub("%.", "/") .. "/shaders"

local shaders = {}
local compiled = {}

function shaders.named(name)
  if not compiled[name] then
    local path = ("%s/%s.glsl"):format(folder, name)
    if not love.filesystem.getInfo(path) then
      error(("%s is missing; run `texelfit shaders --engine love -o %s`"):format(path, folder), 0)
    end
    compiled[name] = love.graphics.newShader(path)
  end
  return compiled[name]
end

--- Calls draw(...) with `shader` and the blending that it needs, and then restores the game's.
function shaders.with(shader, draw, ...)
  local previous = love.graphics.getShader()
  local mode, alphaMode = love.graphics.getBlendMode()
  love.graphics.setShader(shader)
  love.graphics.setBlendMode(mode, "premultiplied")
  draw(...)
  love.graphics.setBlendMode(mode, alphaMode)
  love.graphics.setShader(previous)
end

return shaders
