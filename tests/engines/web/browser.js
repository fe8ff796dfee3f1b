// Headless Chromium, and a server on localhost for the built page, the scratch folder and PixiJS.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { launchChromium } from "../../peers/chromium.js";
import { readPicture, scratch, source } from "../support/pictures.js";

const FOLDERS = {
  page: process.env.TEXELFIT_PAGE,
  scratch,
  pixi: source("node_modules/pixi.js/dist"),
};
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".png": "image/png",
};

const server = createServer(async (request, response) => {
  const [, folder, ...path] = new URL(request.url, "http://localhost").pathname.split("/");
  try {
    const body = await readFile(join(FOLDERS[folder], ...path));
    response
      .writeHead(200, { "Content-Type": TYPES[extname(path.at(-1))] ?? "application/octet-stream" })
      .end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");

const browser = await launchChromium();

await writeFile(join(scratch, "blank.html"), '<link rel="icon" href="data:,">');

export async function stopBrowser() {
  await browser.close();
  server.close();
}

/** `problems` collects the page's exceptions, and its errors from WebGL and the network. */
export async function openPage(path = "scratch/blank.html", prepare = () => {}) {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" || message.text().includes("INVALID_"))
      problems.push(message.text());
  });
  await page.setViewport({ width: 1180, height: 780 });
  await page.evaluateOnNewDocument(prepare);
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  return Object.assign(page, { assertNoProblems: () => assert.deepEqual(problems, []) });
}

let canvases = 0;

export async function canvasPicture(page, selector) {
  const url = await page.$eval(selector, (canvas) => canvas.toDataURL());
  const name = `canvas-${++canvases}.png`;
  await writeFile(join(scratch, name), url.split(",")[1], "base64");
  return readPicture(name);
}
