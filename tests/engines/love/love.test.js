import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import {
  assertShows,
  CHINESE_FONT,
  FACE,
  LANTERN,
  preview,
  scratch,
  texelfit,
} from "../support/pictures.js";
import { play } from "./game.js";

const GROUND = [0x33, 0x66, 0x99];
const ON_GROUND = ["--ground", "#336699"];
const ORANGE = {
  lua: "love.graphics.setColor(1, 0.6, 0.2, 0.8)",
  options: ["--color", "#ff9933cc"],
};
// The spaces keep an outline inside the left edge, where preview would move the text to fit it.
const TEXT = " 和我一起去河边看灯吧？\n AVATAR To ★";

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

const newCharacter = (settings = "") =>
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
const PICTURES = [
  spriteScene("pair", "lantern_S.ktx", "split", "--pot", "pad"),
  spriteScene("premultiplied", "lantern_S.ktx", "split", "--premultiply"),
  spriteScene("stacked", "lantern_S.ktx", "split", "--layout", "stacked"),
  spriteScene("pkm", "lantern_S.pkm", "split", "--container", "pkm"),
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
const NEWER_PICTURES = [
  spriteScene("etc2", "lantern.ktx", "encode", "--format", "etc2-rgba", "--mips"),
  spriteScene("astc", "lantern.ktx", "encode", "--format", "astc-6x6"),
];

for (const [version, scenes] of [
  ["3.2", [...PICTURES, ...NEWER_PICTURES]],
  ["2.0", PICTURES],
]) {
  describe(`OpenGL ES ${version}`, () => {
    const renderer = {
      name: "renderer",
      lua: "return (select(2, love.graphics.getRendererInfo()))",
    };
    const game = play(version, [renderer, ...scenes], { MESA_GLES_VERSION_OVERRIDE: version });
    test("is the renderer", () => assert.ok(game.outcome("renderer").includes(`ES ${version}`)));
    for (const { name, expected, tolerance = 2 } of scenes) {
      test(`draws ${name} as preview does`, () =>
        assertShows(game.screenshot(name), expected, tolerance));
    }
  });
}

describe("a gamma-correct game", () => {
  const toLight = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const toByte = (light) =>
    Math.round(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055));
  function blendedAsLight(picture) {
    const data = picture.data.map((value, index) => {
      const alpha = picture.data[index | 3] / 255;
      return index % 4 === 3
        ? 255
        : toByte(alpha * toLight(value) + (1 - alpha) * toLight(GROUND[index % 4]));
    });
    return { ...picture, data };
  }
  const scenes = [
    ...["pair/lantern_S.ktx", "stacked/lantern_S.ktx"].map((file) => ({
      name: file.split("/")[0],
      lua: `texelfit.newSprite("${file}"):draw()`,
      clear: preview(file),
    })),
    {
      name: "packed",
      lua: `texelfit.newFont("packed/body.fnt"):print([[${TEXT}]])`,
      clear: preview("packed/body.fnt", "--text", TEXT, "--ground", "#00000000"),
    },
  ];
  const game = play("gamma", scenes, { GAMMA_CORRECT: "1" });
  for (const { name, clear } of scenes) {
    test(`blends ${name} as light`, () =>
      assertShows(game.screenshot(name), blendedAsLight(clear), 3));
  }
});

describe("the module", () => {
  const descriptor = readFileSync(join(scratch, "packed/body.fnt"), "utf8");
  writeFileSync(
    join(scratch, "packed/windows.fnt"),
    `\ufeff${descriptor.replaceAll("\n", "\r\n")}`,
  );
  writeFileSync(
    join(scratch, "short.ktx"),
    readFileSync(join(scratch, "a8/body_0.ktx")).subarray(0, 400),
  );
  cpSync(join(scratch, "pair/lantern_S.ktx"), join(scratch, "renamed.ktx"));
  writeFileSync(join(scratch, "packed/short.fnt"), descriptor.split("\n", 8).join("\n"));
  texelfit("split", "icon.png", "-o", "flipped", "--bottom-first");
  const font = 'local font = texelfit.newFont("packed/body.fnt")';
  const scenes = Object.entries({
    "draws a line in one call": [
      `${font} font:print("和我一起去河边看灯吧") return love.graphics.getStats().drawcalls`,
      /^returned\t1$/,
    ],
    "measures text": [`${font} return font:getDimensions("河边\\n灯")`, /^returned\t64$/],
    "reads a descriptor saved on Windows": [
      'return texelfit.newFont("packed/windows.fnt"):getDimensions("河边")',
      /^returned\t64$/,
    ],
    "restores the game's state": [
      `${font} font:print("灯")
      return tostring(love.graphics.getShader()) .. " " .. select(2, love.graphics.getBlendMode())`,
      /nil alphamultiply/,
    ],
    "lists a look's options": [
      'return texelfit.newLook("face.txlook", library):getLayers()[2].options[2]',
      /hair_long/,
    ],
    "names a missing file": ['texelfit.newSprite("absent_S.ktx")', /^raised.*absent_S\.ktx/],
    "refuses half of a pair": ['texelfit.newSprite("renamed.ktx")', /load NAME_S/],
    "refuses flipped rows": ['texelfit.newSprite("flipped/icon_S.ktx")', /without --bottom-first/],
    "refuses a short file": ['texelfit.newSprite("short.ktx")', /cut short/],
    "refuses a short descriptor": ['texelfit.newFont("packed/short.fnt")', /cut short/],
    "refuses what is no font": ['texelfit.newFont("icon.png")', /--descriptor text/],
    "refuses other encodings": [`${font} font:print("\\181\\198")`, /not UTF-8/],
    "refuses what is no look": ['texelfit.newLook("icon.png", library)', /^raised\ticon\.png: ./],
    "names an unknown layer": [
      `${newCharacter()} face:setTint("tail", 1, 1, 1)`,
      /no layer 'tail'/,
    ],
    "names an unknown option": [
      `${newCharacter()} face:setOption("hair", "bald")`,
      /no option 'bald'/,
    ],
    "passes on the runtime's errors": [
      `${newCharacter()} face:setOpacity("hair", 0 / 0)`,
      /^raised.*argument/i,
    ],
  }).map(([name, [lua, pattern]]) => ({ name, lua, pattern }));
  const halfSize = {
    name: "mips",
    lua: `${newCharacter("{ mipmaps = true }")} face:update() face:setTint("hair", 1, 0.6, 0.2) face:update() face:draw(0, 0, 0, 0.5)`,
  };
  const game = play("module", [...scenes, halfSize], {});
  for (const { name, pattern } of scenes)
    test(name, () => assert.match(game.outcome(name), pattern));

  test("keeps a look's mips up to date", () => {
    texelfit("merge", FACE, "-o", "half.png", "--tint", "hair=#ff9933", "--max-size", "256");
    assertShows(game.screenshot("mips"), preview("half.png"), 2);
  });
});
