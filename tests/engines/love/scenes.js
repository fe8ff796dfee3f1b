// Bakes what the game draws. A scene is its Lua, and the picture that the tool draws of the same.
import { execFileSync } from "node:child_process";

import { CHINESE_FONT, FACE, LANTERN, preview, scratch, texelfit } from "../support/pictures.js";

export const GROUND = [0x33, 0x66, 0x99];
const ON_GROUND = ["--ground", "#336699"];
const ORANGE = {
  lua: "love.graphics.setColor(1, 0.6, 0.2, 0.8)",
  options: ["--color", "#ff9933cc"],
};
// The spaces keep an outline inside the left edge, where preview would move the text to fit it.
export const TEXT = " 和我一起去河边看灯吧？\n AVATAR To ★";

texelfit("pack", FACE, "-o", "face.txlook");

function spriteScene(name, file, command, ...options) {
  texelfit(
    command,
    LANTERN,
    "-o",
    name,
    "--engine",
    "love",
    "--effort",
    "fastest",
    "--max-size",
    "122",
    ...options,
  );
  return {
    name,
    lua: `${ORANGE.lua} texelfit.newSprite("${name}/${file}"):draw(0, 0, 0, 2)`,
    expected: preview(`${name}/${file}`, "--scale", "2", ...ON_GROUND, ...ORANGE.options),
  };
}

function fontScene(name, ...options) {
  texelfit(
    "font",
    ...CHINESE_FONT,
    "--text",
    TEXT,
    "-o",
    `${name}/body.fnt`,
    "--size",
    "32",
    ...options,
  );
  return {
    name,
    lua: `${ORANGE.lua} local font = texelfit.newFont("${name}/body.fnt")
      font:setOutlineColor(0.2, 0, 0.4) font:print([[${TEXT}]])`,
    expected: preview(
      `${name}/body.fnt`,
      "--text",
      TEXT,
      "--outline-color",
      "#330066",
      ...ON_GROUND,
      ...ORANGE.options,
    ),
  };
}

export const newCharacter = (settings = "") =>
  `local face = texelfit.newLook("face.txlook", library):newCharacter(${settings})`;

/** The look is finished once before it is edited, so that only the changed rectangles are uploaded. */
function lookScene(name, settings, tolerance, file, ...options) {
  texelfit(
    "merge",
    FACE,
    "-o",
    file.replace("_S", ""),
    "--hide",
    "backdrop",
    "--tint",
    "hair=#ff9933",
    "--set",
    "hair=art/hair_long.png",
    "--set",
    "glasses=art/glasses.png",
    ...options,
  );
  return {
    name,
    lua: `${newCharacter(settings)} face:setVisible("backdrop", false) face:update()
      face:setTint("hair", 1, 0.6, 0.2) face:setOption("hair", "art/hair_long.png")
      face:setOption("glasses", "art/glasses.png")
      local frames = 1 while not face:update(0.00001) do frames = frames + 1 end
      assert(frames > 1 and not face:update()) face:draw()`,
    expected: preview(file, ...ON_GROUND),
    tolerance,
  };
}

execFileSync("convert", [LANTERN, "-resize", "24x24", "icon.png"], { cwd: scratch });
const FOR_LOVE = ["--engine", "love"];
export const PICTURES = [
  spriteScene("pair", "lantern_S.ktx", "split", "--pot", "pad"),
  spriteScene("luma-alpha", "lantern_S.ktx", "split", "--alpha", "etc1-luma"),
  spriteScene("premultiplied", "lantern_S.ktx", "split", "--premultiply"),
  spriteScene("stacked", "lantern_S.ktx", "split", "--layout", "stacked"),
  spriteScene("pkm", "lantern_S.pkm", "split", "--container", "pkm"),
  spriteScene("pkm-luma", "lantern_S.pkm", "split", "--container", "pkm", "--alpha", "etc1-luma"),
  spriteScene(
    "png",
    "lantern_S.png",
    "split",
    "--container",
    "png",
    "--pot",
    "pad",
    "--premultiply",
  ),
  fontScene("rgb565", "--format", "rgb565"),
  fontScene("packed", ...FOR_LOVE, "--icon", "★=icon.png"),
  fontScene("outline", ...FOR_LOVE, "--outline", "2", "--page-size", "64"),
  fontScene("rgba4444", "--format", "rgba4444"),
  fontScene("a8", "--format", "a8", "--channels", "a"),
  lookScene("look", "", 1, "look.png"),
  lookScene(
    "look-etc1",
    '{ format = "etc1" }',
    1,
    "look_S.ktx",
    "--format",
    "etc1",
    "--effort",
    "fast",
  ),
];
texelfit(
  "split",
  LANTERN,
  "-o",
  "red",
  "--alpha",
  "a8",
  "--device",
  "gles3",
  "--effort",
  "fastest",
);
export const NEWER_PICTURES = [
  {
    name: "red",
    lua: 'texelfit.newSprite("red/lantern_S.ktx"):draw()',
    expected: preview("red/lantern_S.ktx", ...ON_GROUND),
  },
  spriteScene("etc2", "lantern.ktx", "encode", "--format", "etc2-rgba", "--mips"),
  spriteScene("astc", "lantern.ktx", "encode", "--format", "astc-6x6"),
];
