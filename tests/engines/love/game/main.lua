-- Draws each scene of scenes.lua in a frame of its own. It saves a screenshot in the working folder,
-- and prints what the scene returned or raised.
local environment = setmetatable(
  { texelfit = require("texelfit"), library = os.getenv("TEXELFIT_LIBRARY") },
  { __index = _G }
)
local scenes = setfenv(love.filesystem.load("scenes.lua"), environment)()

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

function love.draw()
  local scene = table.remove(scenes, 1)
  if not scene then return love.event.quit() end
  love.graphics.reset()
  -- The offscreen window has no sRGB form.
  local canvas = love.graphics.isGammaCorrect() and love.graphics.newCanvas() or nil
  love.graphics.setCanvas(canvas)
  love.graphics.clear(0x33 / 255, 0x66 / 255, 0x99 / 255)
  local succeeded, result = pcall(scene.draw)
  print(scene.name, succeeded and "returned" or "raised", (tostring(result):gsub("\n", " ")))
  love.graphics.setCanvas()
  local function save(pixels)
    local file = assert(io.open(scene.name .. ".rgba", "wb"))
    file:write(pixels:getString())
    file:close()
  end
  if canvas then
    save(canvas:newImageData())
  else
    love.graphics.captureScreenshot(save)
  end
end
