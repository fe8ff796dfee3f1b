// Runs the tool in a scratch folder, and compares an engine's pictures with its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const source = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const FACE = source("examples/game/looks/face.toml");
export const LANTERN = source("examples/game/art/sprites/lantern.png");
export const CHINESE_FONT = [
  "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
  "--face",
  "Noto Sans CJK SC",
];

/** It is kept when a test fails, with the pictures. */
export const scratch = mkdtempSync(join(tmpdir(), "texelfit-engine-"));
process.on(
  "exit",
  (code) => code || process.env.TEXELFIT_KEEP_PICTURES || rmSync(scratch, { recursive: true }),
);

export function texelfit(...words) {
  execFileSync(process.env.TEXELFIT_PROGRAM, [...words, "--quiet"], { cwd: scratch });
}

/** ImageMagick decodes the file. */
export function readPicture(path) {
  const file = execFileSync("convert", [path, "-depth", "8", "-type", "TrueColorAlpha", "pam:-"], {
    cwd: scratch,
    maxBuffer: Infinity,
  });
  const [header, width, height] = file
    .toString("latin1", 0, 128)
    .match(/^P7\nWIDTH (\d+)\nHEIGHT (\d+).*?ENDHDR\n/s);
  return {
    path: join(scratch, path),
    width: +width,
    height: +height,
    data: file.subarray(header.length),
  };
}

let previews = 0;

export function preview(file, ...options) {
  const out = `preview-${++previews}.png`;
  texelfit("preview", file, "-o", out, ...options);
  return readPicture(out);
}

/** Compares `expected` with the part of `drawn` that starts at `at`. */
export function assertShows(drawn, expected, tolerance, at = { x: 0, y: 0 }) {
  assert.ok(
    at.x + expected.width <= drawn.width && at.y + expected.height <= drawn.height,
    `${drawn.path} is too small`,
  );
  assert.ok(
    expected.data.some((value, index) => value !== expected.data[index % 4]),
    `${expected.path} is blank`,
  );
  let largest = 0;
  for (let y = 0; y < expected.height; ++y) {
    const [drawnRow, expectedRow] = [4 * ((at.y + y) * drawn.width + at.x), 4 * y * expected.width];
    for (let byte = 0; byte < 4 * expected.width; ++byte) {
      largest = Math.max(
        largest,
        Math.abs(drawn.data[drawnRow + byte] - expected.data[expectedRow + byte]),
      );
    }
  }
  assert.ok(largest <= tolerance, `${drawn.path} differs from ${expected.path} by ${largest}/255`);
}
