/* global byId, make, bytesText */
/* exported targetCard, showGroups */
"use strict";

/** @param {Asset[]} assets */
function memoryOf(assets) {
  const sum = (/** @type {"before" | "after"} */ key) => assets.reduce((total, asset) => total + asset[key], 0);
  return { before: sum("before"), after: sum("after") };
}

/**
 * @param {Record<string, number>} marks bytes, by the class that draws them
 * @param {number} full the bytes of the whole bar
 */
function memoryBar(marks, full) {
  const bar = Object.assign(make("span"), { className: "bar" });
  for (const [className, bytes] of Object.entries(marks)) {
    if (bytes === 0) continue;
    const mark = Object.assign(make("i"), { className, title: `${className}: ${bytesText(bytes)}` });
    mark.style.width = `${(100 * bytes) / full}%`;
    bar.append(mark);
  }
  return bar;
}

/** @param {Target} target */
function targetCard({ name, device, budget, assets }) {
  const { before, after } = memoryOf(assets);
  const share = budget ? `${((100 * after) / budget).toFixed(1)}% of ${bytesText(budget)}` : "no budget";
  return make(
    "button",
    make("span", make("b", name), " ", make("small", `${device}, ${assets.length} assets`)),
    memoryBar({ before, after, budget }, Math.max(before, after, budget)),
    make("span", `${bytesText(before)} → ${bytesText(after)} `, make("small", share)),
  );
}

/** @param {Target} target */
function showGroups({ assets }) {
  const groups = [...new Set(assets.map((asset) => asset.group))]
    .map((name) => ({ name, ...memoryOf(assets.filter((asset) => asset.group === name)) }))
    .sort((one, other) => other.after - one.after);
  const full = Math.max(...groups.map(({ before, after }) => Math.max(before, after)));
  byId("groups").replaceChildren(
    ...groups.flatMap(({ name, before, after }) => [
      make("span", name),
      memoryBar({ before, after }, full),
      make("small", `${bytesText(before)} → ${bytesText(after)}`),
    ]),
  );
}
