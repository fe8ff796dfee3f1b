/* global PIXI, app */
import { after, before, test } from "node:test";

import {
  assertShows,
  CHINESE_FONT,
  LANTERN,
  preview,
  source,
  texelfit,
} from "../support/pictures.js";
import { canvasPicture, openPage } from "./browser.js";

const GROUND = "#336699";
const TEXT = "今晚的月亮真圆 AVATAR\n和我一起去河边看灯吧？";

export function pixiSuite() {
  let page;
  before(async () => {
    page = await openPage();
    await page.evaluate(async (background) => {
      globalThis.PIXI = await import("/pixi/pixi.min.mjs");
      // What `import "pixi.js/ktx"` does under a bundler.
      PIXI.extensions.add(PIXI.loadKTX);
      globalThis.app = new PIXI.Application();
      await app.init({
        width: 512,
        height: 256,
        background,
        preference: "webgl",
        autoStart: false,
        preserveDrawingBuffer: true,
      });
      document.body.append(app.canvas);
    }, GROUND);
  });
  after(() => page.close());

  async function assertStageShows(expected) {
    await page.evaluate(() => {
      app.render();
      app.stage.removeChildren();
    });
    assertShows(await canvasPicture(page, "canvas"), expected, 2);
    page.assertNoProblems();
  }

  const RIVER = source("examples/game/art/backgrounds/river_night.png");
  for (const [format, image, file, ...options] of [
    ["etc2", RIVER, "river_night.ktx"],
    ["etc2-rgba", LANTERN, "lantern.ktx", "--mips"],
    ["astc-4x4", LANTERN, "lantern.ktx"],
  ]) {
    test(`draws ${format} from KTX as preview does`, async () => {
      const folder = `pixi-${format}`;
      texelfit(
        "encode",
        image,
        "-o",
        folder,
        "--engine",
        "pixi",
        "--format",
        format,
        "--effort",
        "fastest",
        "--max-size",
        "122",
        ...options,
      );
      await page.evaluate(async (url) => {
        app.stage.addChild(new PIXI.Sprite(await PIXI.Assets.load(url)));
      }, `${folder}/${file}`);
      await assertStageShows(preview(`${folder}/${file}`, "--ground", GROUND));
    });
  }

  for (const [dialect, ...options] of [["text"], ["xml", "--page-size", "64"]]) {
    test(`writes with a ${dialect} .fnt as preview does`, async () => {
      const file = `pixi-${dialect}/body.fnt`;
      texelfit(
        "font",
        ...CHINESE_FONT,
        "--size",
        "32",
        "--text",
        TEXT,
        "--engine",
        "pixi",
        "--descriptor",
        dialect,
        "-o",
        file,
        ...options,
      );
      await page.evaluate(
        async (url, text) => {
          const { fontFamily, baseLineOffset } = await PIXI.Assets.load(url);
          // Pixi sets every BMFont lower than its descriptor says, by lineHeight - base.
          app.stage.addChild(
            new PIXI.BitmapText({
              text,
              y: -baseLineOffset,
              style: { fontFamily, fontSize: 32, fill: "#ff9933" },
            }),
          );
        },
        file,
        TEXT,
      );
      await assertStageShows(
        preview(file, "--text", TEXT, "--color", "#ff9933", "--ground", GROUND),
      );
      await page.evaluate((url) => PIXI.Assets.unload(url), file);
    });
  }
}
