-- A BMFont whose glyphs may each lie in one channel, which LÖVE's own fonts ignore.
local folder = (...):match("^(.*)%.")
local shaders = require(folder .. ".shaders")
local textures = require(folder .. ".textures")
local utf8 = require("utf8")

local Font = {}
Font.__index = Font

local MISSING_GLYPH, NEWLINE, SPACE = -1, 10, 32
-- What BMFont's alphaChnl and redChnl say a channel holds.
local GLYPH_AND_OUTLINE, ZERO, ONE = 2, 3, 4

--- The lines of a text descriptor, as lists by tag.
local function recordsOf(text)
  local records = { common = {}, page = {}, chars = {}, char = {}, kerning = {} }
  for tag, rest in text:gmatch("(%a+)([^\r\n]*)") do
    local record = { file = rest:match('file="(.*)"') or rest:match("file=(%S+)") }
    for key, value in rest:gsub('".*"', ""):gmatch("(%a+)=(%-?%d+)") do
      record[key] = record[key] or tonumber(value)
    end
    if records[tag] then table.insert(records[tag], record) end
  end
  return records
end

local function shaderFor(common)
  local outlined = common.alphaChnl == GLYPH_AND_OUTLINE or common.redChnl == GLYPH_AND_OUTLINE
  local suffix = outlined and "-outline" or ""
  if common.packed == 1 then return "packed-font" .. suffix end
  -- LÖVE has no alpha-only format, so such a page is loaded as red.
  if common.alphaChnl == ONE or common.redChnl == ZERO then return "grey-font" .. suffix end
  return "sprite"
end

function Font.load(path)
  local records = recordsOf(textures.read(path))
  local common = records.common[1]
  if not (common and common.lineHeight) then
    error(path .. " is not a text .fnt in UTF-8; bake it with --descriptor text", 0)
  end
  if #records.char < (records.chars[1] and records.chars[1].count or 1) then
    error(path .. " is cut short; bake it again", 0)
  end
  local shader = shaderFor(common)
  local font = setmetatable({
    shader = shaders.named(shader),
    lineHeight = common.lineHeight,
    outlineColor = { 0, 0, 0, 1 },
    glyphs = {},
    kerning = {},
  }, Font)

  local pages = {}
  for _, page in ipairs(records.page) do
    pages[page.id] = textures.load((path:match("^.*/") or "") .. page.file, shader ~= "sprite")
  end
  for _, glyph in ipairs(records.char) do
    glyph.image = glyph.xadvance and pages[glyph.page]
      or error(
        ("%s: glyph %s is cut short or has no page; bake it again"):format(path, glyph.id),
        0
      )
    local width, height = glyph.image:getDimensions()
    -- The shader finds the channel in u.
    local x = glyph.x + (common.packed == 1 and 2 * glyph.chnl * width or 0)
    glyph.quad = love.graphics.newQuad(x, glyph.y, glyph.width, glyph.height, width, height)
    font.glyphs[glyph.id] = glyph
  end
  for _, pair in ipairs(records.kerning) do
    font.kerning[pair.first] = font.kerning[pair.first] or {}
    font.kerning[pair.first][pair.second] = pair.amount
  end
  return font
end

--- Calls place(image, quad, x, y), if given, for each glyph. Returns the text's width and height.
local function layOut(font, text, left, top, place)
  local x, y, width, kerning = 0, 0, 0, nil
  for _, code in utf8.codes(text) do
    local glyph = code >= SPACE and (font.glyphs[code] or font.glyphs[MISSING_GLYPH])
    if code == NEWLINE then
      x, y, kerning = 0, y + font.lineHeight, nil
    elseif glyph then
      x = x + (kerning and kerning[glyph.id] or 0)
      if place then
        place(glyph.image, glyph.quad, left + x + glyph.xoffset, top + y + glyph.yoffset)
      end
      x, kerning = x + glyph.xadvance, font.kerning[glyph.id]
      width = math.max(width, x)
    end
  end
  return width, y + font.lineHeight
end

function Font:getDimensions(text)
  return layOut(self, text)
end

function Font:setOutlineColor(red, green, blue, alpha)
  self.outlineColor = { red, green, blue, alpha or 1 }
end

--- Writes UTF-8 in the current colour. LÖVE batches the glyphs of a page into one draw call.
function Font:print(text, x, y)
  if not utf8.len(text) then error("the text is not UTF-8", 2) end
  if self.shader:hasUniform("u_outlineColor") then
    self.shader:sendColor("u_outlineColor", self.outlineColor)
  end
  shaders.with(self.shader, layOut, self, text, x or 0, y or 0, love.graphics.draw)
end

return Font
