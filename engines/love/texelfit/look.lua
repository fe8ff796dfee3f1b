-- A look pack, and the characters that the runtime's compositor merges from it.
local folder = (...):match("^(.*)%.")
local ffi = require("ffi")
local openRuntime = require(folder .. ".runtime")
local Sprite = require(folder .. ".sprite")
local textures = require(folder .. ".textures")

local Look = {}
Look.__index = Look

local Character = {}
Character.__index = Character

local function check(C, status)
  if status ~= C.TEXELFIT_OK then error(ffi.string(C.texelfit_status_text(status)), 3) end
end

function Look.load(path, library)
  local C = openRuntime(library)
  local bytes = textures.read(path)
  local handle, message = ffi.new("texelfit_look*[1]"), ffi.new("char[256]")
  local status = C.texelfit_look_open(bytes, #bytes, handle, message, ffi.sizeof(message))
  if status == C.TEXELFIT_BAD_PACK then error(path .. ": " .. ffi.string(message), 0) end
  check(C, status)
  return setmetatable(
    { C = C, path = path, handle = ffi.gc(handle[0], C.texelfit_look_destroy) },
    Look
  )
end

--- From the bottom up, each as { name = "hair", options = { "art/hair_buns.png", ... } }.
function Look:getLayers()
  local C, layers = self.C, {}
  for layer = 0, C.texelfit_look_layer_count(self.handle) - 1 do
    local options = {}
    for option = 0, C.texelfit_look_option_count(self.handle, layer) - 1 do
      options[option + 1] = ffi.string(C.texelfit_look_option_name(self.handle, layer, option))
    end
    layers[layer + 1] =
      { name = ffi.string(C.texelfit_look_layer_name(self.handle, layer)), options = options }
  end
  return layers
end

--- `settings` may have `mipmaps`, and a `format` of "rgba8" (the default) or "etc1", a split pair.
function Look:newCharacter(settings)
  local C = self.C
  settings = settings or {}
  local format = settings.format or "rgba8"
  if format ~= "rgba8" and format ~= "etc1" then error('the format is "rgba8" or "etc1"', 2) end

  local options = ffi.new("texelfit_compositor_options", {
    struct_size = ffi.sizeof("texelfit_compositor_options"),
    mips = settings.mipmaps and 1 or 0,
    format = format == "etc1" and C.TEXELFIT_FORMAT_ETC1 or C.TEXELFIT_FORMAT_RGBA8,
    alpha_texture = format == "etc1" and C.TEXELFIT_ALPHA_TEXTURE_ETC1 or 0,
  })
  local handle = ffi.new("texelfit_compositor*[1]")
  check(C, C.texelfit_compositor_create(self.handle, options, handle))
  return setmetatable({
    C = C,
    look = self,
    format = format,
    handle = ffi.gc(handle[0], C.texelfit_compositor_destroy),
    progress = ffi.new("texelfit_progress[1]"),
  }, Character)
end

local function layerNamed(character, name)
  local layer = character.C.texelfit_look_find_layer(character.look.handle, name)
  if layer < 0 then error(("%s has no layer '%s'"):format(character.look.path, name), 3) end
  return layer
end

--- Shows one of a layer's options, named by its path in the look file.
function Character:setOption(name, optionName)
  local C, look, layer = self.C, self.look.handle, layerNamed(self, name)
  local option = C.texelfit_look_find_option(look, layer, optionName)
  if option < 0 then error(("the layer '%s' has no option '%s'"):format(name, optionName), 2) end
  check(
    C,
    C.texelfit_layer_set_image(
      self.handle,
      layer,
      C.texelfit_look_option_image(look, layer, option)
    )
  )
  check(C, C.texelfit_layer_set_visible(self.handle, layer, 1))
end

function Character:setTint(name, red, green, blue, alpha)
  check(
    self.C,
    self.C.texelfit_layer_set_tint(
      self.handle,
      layerNamed(self, name),
      red,
      green,
      blue,
      alpha or 1
    )
  )
end

function Character:setOpacity(name, opacity)
  check(self.C, self.C.texelfit_layer_set_opacity(self.handle, layerNamed(self, name), opacity))
end

function Character:setOffset(name, x, y)
  check(self.C, self.C.texelfit_layer_set_offset(self.handle, layerNamed(self, name), x, y))
end

function Character:setVisible(name, visible)
  check(
    self.C,
    self.C.texelfit_layer_set_visible(self.handle, layerNamed(self, name), visible and 1 or 0)
  )
end

local function levelsOf(character, texture)
  local C, levels = character.C, {}
  for index = 1, C.texelfit_compositor_level_count(character.handle) do
    levels[index] = ffi.new("texelfit_level", { struct_size = ffi.sizeof("texelfit_level") })
    check(C, C.texelfit_compositor_get_level(character.handle, texture, index - 1, levels[index]))
  end
  return levels
end

-- LÖVE cannot replace part of a compressed image.
local function uploadEtc1(character)
  local function image(texture)
    local levels, blocks = levelsOf(character, texture), {}
    for index, level in ipairs(levels) do
      blocks[index] = ffi.string(level.data, level.size)
    end
    local isAlpha = texture == character.C.TEXELFIT_TEXTURE_ALPHA
    return textures.fromEtc1(levels[1].width, levels[1].height, blocks, isAlpha)
  end
  local old = character.sprite
  character.sprite = Sprite.new(
    image(character.C.TEXELFIT_TEXTURE_COLOR),
    image(character.C.TEXELFIT_TEXTURE_ALPHA),
    { layout = "pair" }
  )
  if old then
    old.image:release()
    old.alphaImage:release()
  end
end

local function uploadChanges(character)
  local C = character.C
  local levels = levelsOf(character, C.TEXELFIT_TEXTURE_COLOR)
  if not character.sprite then
    local blanks = {}
    for index, level in ipairs(levels) do
      blanks[index] = love.image.newImageData(level.width, level.height)
    end
    character.sprite = Sprite.new(textures.fromLevels(blanks, false), nil, { layout = "plain" })
  end
  for mipmap, level in ipairs(levels) do
    for index = 0, tonumber(level.changed_count) - 1 do
      local rect = level.changed + index
      local pixels = love.image.newImageData(rect.width, rect.height)
      check(
        C,
        C.texelfit_compositor_copy_rect(
          character.handle,
          C.TEXELFIT_TEXTURE_COLOR,
          mipmap - 1,
          rect,
          pixels:getFFIPointer(),
          pixels:getSize()
        )
      )
      character.sprite.image:replacePixels(pixels, nil, mipmap, rect.x, rect.y, false)
      pixels:release()
    end
  end
end

--- Merges for about `seconds`, or to the end without it. Returns true if a new look is now shown.
function Character:update(seconds)
  local microseconds = seconds and math.min(math.max(seconds * 1e6, 1), 2 ^ 31) or 0
  check(self.C, self.C.texelfit_compositor_update(self.handle, microseconds, nil, self.progress))
  if self.progress[0] ~= self.C.TEXELFIT_FINISHED then return false end
  if self.format == "etc1" then
    uploadEtc1(self)
  else
    uploadChanges(self)
  end
  return true
end

--- As Sprite:draw. It draws the last finished look, and nothing before the first.
function Character:draw(...)
  if self.sprite then self.sprite:draw(...) end
end

return Look
