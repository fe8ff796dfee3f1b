// Runs the real LÖVE on scenes that are written in Lua.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { scratch, source, texelfit } from "../support/pictures.js";

const WINDOW = { width: 512, height: 512 };

// The scratch folder is the game, set up as the manual says.
cpSync(source("tests/engines/love/game"), scratch, { recursive: true });
cpSync(source("engines/love/texelfit"), join(scratch, "texelfit"), { recursive: true });
cpSync(source("include/texelfit/texelfit.h"), join(scratch, "texelfit/texelfit.h"));
texelfit("shaders", "--engine", "love", "-o", "texelfit/shaders");

/** Runs the scenes in one game, and gives each one's outcome and screenshot by its name. */
export function play(run, scenes, environment) {
  const rows = scenes.map(({ name, lua }) => `{ name = "${name}", draw = function() ${lua} end }`);
  writeFileSync(join(scratch, "scenes.lua"), `return { ${rows.join(",\n")} }`);
  const cwd = join(scratch, `screenshots-${run}`);
  mkdirSync(cwd);
  const env = {
    ...process.env,
    SDL_VIDEODRIVER: "offscreen",
    XDG_DATA_HOME: cwd,
    LOVE_GRAPHICS_USE_OPENGLES: "1",
    ...environment,
  };
  const lines = execFileSync("love", [scratch], {
    cwd,
    env,
    encoding: "utf8",
    timeout: 120_000,
  }).split("\n");
  const outcome = (name) =>
    lines.find((line) => line.startsWith(`${name}\t`)).slice(name.length + 1);
  const screenshot = (name) => {
    assert.match(outcome(name), /^returned/);
    const path = join(cwd, `${name}.rgba`);
    return { path, ...WINDOW, data: readFileSync(path) };
  };
  return { outcome, screenshot };
}
