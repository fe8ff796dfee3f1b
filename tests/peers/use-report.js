// Uses a report as an artist would, and prints what the page showed as JSON.
// Usage: node use-report.js REPORT.html SEARCH
import { argv, stdout } from "node:process";
import { pathToFileURL } from "node:url";

import { withPage } from "./browser.js";

await withPage(async (page) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split(":")[0]));
  const names = () => page.$$eval("#rows td:first-child", (cells) => cells.map((cell) => cell.textContent));
  const view = () => page.$eval("#view", (canvas) => canvas.toDataURL());
  const changesView = async (action) => {
    const before = await view();
    await action();
    return (await view()) !== before;
  };
  const slide = (id, value) =>
    page.$eval(id, (input, to) => Object.assign(input, { value: to }).dispatchEvent(new Event("input")), value);

  await page.goto(pathToFileURL(argv[2]).href);
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#view");
    return canvas.width > 0 && canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3] > 0;
  });
  const seen = { worstFirst: await names(), reason: await page.$eval("#reason", (text) => text.textContent) };
  seen.controlsWork = {
    wipe: await changesView(() => slide("#wipe", 10)),
    zoom: await changesView(() => slide("#zoom", 1)),
    ground: await changesView(() => page.click("#grounds [title=light]")),
    errorMap: await changesView(() => page.click("#errors")),
  };
  await page.click("#columns th");
  seen.byName = await names();
  await page.type("#search", argv[3]);
  seen.found = await names();
  await page.click("#rows tr");
  seen.gallery = await page.$$eval("#gallery img", (images) =>
    Promise.all(images.map((image) => image.decode().then(() => image.alt))),
  );
  seen.title = await page.title();
  seen.schemes = [...new Set(requests)].sort();
  stdout.write(JSON.stringify(seen));
});
