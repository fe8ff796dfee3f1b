import { launchChromium } from "./chromium.js";

/** Calls `visit` with a page of Debian's headless Chromium. An error on the page fails the run. */
export async function withPage(visit) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1400, height: 820 });
    await visit(page);
    if (errors.length > 0) throw errors[0];
  } finally {
    await browser.close();
  }
}
