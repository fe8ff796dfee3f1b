import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { assertShows, FACE, preview, readPicture, scratch, texelfit } from "../support/pictures.js";
import { canvasPicture, openPage } from "./browser.js";

async function openWardrobe(prepare) {
  const page = await openPage("page/index.html", prepare);
  await page.waitForSelector("#history div, #problem:not([hidden])");
  assert.equal(await page.$eval("#problem", (problem) => problem.textContent), "");
  return page;
}

async function assertShowsMerge(page, ...edits) {
  texelfit("merge", FACE, "-o", "merged.png", ...edits);
  assertShows(await canvasPicture(page, "#portrait"), readPicture("merged.png"), 0);
}

async function assertShowsEtc1(page) {
  await page.select("#format", "etc1");
  texelfit("merge", FACE, "-o", "merged.ktx", "--format", "etc1", "--effort", "fast");
  assertShows(await canvasPicture(page, "#portrait"), preview("merged.ktx"), 0);
  page.assertNoProblems();
}

export function pageSuite() {
  let page;
  before(async () => (page = await openWardrobe()));
  after(() => page.close());

  test("starts with the look as merge draws it", () => assertShowsMerge(page));

  test("shows what is picked, and what that cost", async () => {
    for (const choice of [
      "Hair: Long",
      "Hair: #f0a050",
      "Glasses: Round",
      "Ornament: None",
      "Lips: Cat",
    ]) {
      await page.click(`[aria-label="${choice}"]`);
    }
    await assertShowsMerge(
      page,
      "--set",
      "hair=art/hair_long.png",
      "--tint",
      "hair=#f0a050",
      "--tint",
      "fringe=#f0a050",
      "--set",
      "glasses=art/glasses.png",
      "--hide",
      "ornament",
      "--set",
      "mouth=art/mouth_cat.png",
    );
    assert.match(
      await page.$eval("#meter", (meter) => meter.innerText),
      /\d ms\s+to redo \d% of 1365 KiB/,
    );
    assert.equal(await page.$$eval("#history div", (bars) => bars.length), 6);
    await page.screenshot({ path: join(scratch, "page.png") });
  });

  test("writes packed text as preview does", async () => {
    const text = "<b>AVATAR 河边看灯";
    await page.focus("#line");
    await page.keyboard.sendCharacter(text);
    const expected = preview(
      join(process.env.TEXELFIT_PAGE, "speech.json"),
      "--text",
      text,
      "--color",
      "#3a2a50",
      "--ground",
      "#fff6e4",
    );
    assertShows(await canvasPicture(page, "#speech"), expected, 2, { x: 44, y: 22 });
  });

  test("comes back to the look after a shuffle", async () => {
    await page.click("#shuffle");
    await page.click("#reset");
    await assertShowsMerge(page);
  });

  test("shows ETC1", () => assertShowsEtc1(page));

  test("shows ETC1 where the GPU has none", async () => {
    const desktop = await openWardrobe(
      () => (WebGL2RenderingContext.prototype.getExtension = () => null),
    );
    await assertShowsEtc1(desktop);
    await desktop.close();
  });
}
