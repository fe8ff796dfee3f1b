-- Turns texture files and raw levels into Images.
local textures = {}

local KTX_MAGIC = "\171KTX 11\187\r\n\26\n"
local KTX_HEADER = "<c12" .. ("I4"):rep(13)
local GL_ETC1, GL_RGB = 0x8D64, 0x1907

-- LÖVE reads only compressed KTX files, but takes these texels as they are. By GL's type and format.
local PLAIN_FORMATS = {
  ["1401 1908"] = { name = "rgba8", bytes = 4 },
  ["8033 1908"] = { name = "rgba4", bytes = 2 },
  ["8363 1907"] = { name = "rgb565", bytes = 2 },
  ["1401 1903"] = { name = "r8", bytes = 1 },
  ["1401 1906"] = { name = "r8", bytes = 1 },
  ["1401 1909"] = { name = "r8", bytes = 1 },
}

function textures.read(path)
  local bytes, problem = love.filesystem.read(path)
  return bytes or error(problem, 0)
end

--- The ImageData of each level of an uncompressed KTX file. Nil for any other file.
local function plainLevels(bytes, path)
  if #bytes < 64 or bytes:sub(1, #KTX_MAGIC) ~= KTX_MAGIC then return nil end
  local _, _, glType, _, glFormat, _, _, width, height, _, _, _, count, keyValueBytes, at =
    love.data.unpack(KTX_HEADER, bytes)
  if glType == 0 then return nil end
  local format = PLAIN_FORMATS[("%x %x"):format(glType, glFormat)]
    or error(path .. ": LÖVE has no such pixel format; bake it as rgba8 or etc1", 0)

  local levels = {}
  at = at + keyValueBytes
  for level = 1, math.max(count, 1) do
    local rowBytes = width * format.bytes
    local stride = math.ceil(rowBytes / 4) * 4
    at = at + 4
    if at + stride * height - 1 > #bytes then error(path .. " is cut short; bake it again", 0) end
    local rows = {}
    for row = 1, height do
      rows[row] = bytes:sub(at, at + rowBytes - 1)
      at = at + stride
    end
    levels[level] = love.image.newImageData(width, height, format.name, table.concat(rows))
    width, height = math.max(1, math.floor(width / 2)), math.max(1, math.floor(height / 2))
  end
  return levels
end

local function newImage(source, levelCount, isData)
  local mipmaps = levelCount > 1
  local image = love.graphics.newImage(source, { linear = isData, mipmaps = mipmaps, dpiscale = 1 })
  if mipmaps then image:setMipmapFilter("linear") end
  return image
end

--- `levels` are ImageData. `isData` keeps a gamma-correct game from reading the texels as sRGB.
function textures.fromLevels(levels, isData)
  return newImage(levels, #levels, isData)
end

function textures.fromBytes(bytes, path, isData)
  local levels = plainLevels(bytes, path)
  if levels then return textures.fromLevels(levels, isData) end
  local file = love.filesystem.newFileData(bytes, path)
  if not love.image.isCompressed(file) then return newImage(file, 1, isData) end
  local blocks = love.image.newCompressedData(file)
  return newImage(blocks, blocks:getMipmapCount(), isData)
end

function textures.load(path, isData)
  return textures.fromBytes(textures.read(path), path, isData)
end

--- `levels` are strings of blocks. LÖVE takes blocks only as a file, so they get a KTX header.
function textures.fromEtc1(width, height, levels, isData)
  local parts = {
    love.data.pack(
      "string",
      KTX_HEADER,
      KTX_MAGIC,
      0x04030201,
      0,
      1,
      0,
      GL_ETC1,
      GL_RGB,
      width,
      height,
      0,
      0,
      1,
      #levels,
      0
    ),
  }
  for _, blocks in ipairs(levels) do
    parts[#parts + 1] = love.data.pack("string", "<s4", blocks)
  end
  return textures.fromBytes(table.concat(parts), "look.ktx", isData)
end

return textures
