import { byId, make } from "./dom.js";

/** @import { Level } from "./texelfit/compositor.js" */

/** A full bar is one frame at 60 Hz. */
const FRAME_MS = 1000 / 60;
const HISTORY_LENGTH = 40;
/** Browsers blur their clocks to about this. */
const CLOCK_STEP_MS = 0.1;

/** @param {number} fraction */
const percent = (fraction) => `${100 * fraction}%`;

/**
 * Shows what a change cost, and where.
 * @param {number} milliseconds
 * @param {Level[]} levels
 */
export function showCost(milliseconds, levels) {
  const [{ width, height, changed }] = levels;
  const area = changed.reduce((sum, rect) => sum + rect.width * rect.height, 0);
  const bytes = levels.reduce((sum, level) => sum + level.data.length, 0);
  byId("time", HTMLOutputElement).value =
    milliseconds < CLOCK_STEP_MS ? `< ${CLOCK_STEP_MS} ms` : `${milliseconds.toFixed(1)} ms`;
  byId("work", HTMLElement).textContent =
    `to redo ${Math.ceil((100 * area) / (width * height))}% of ${Math.round(bytes / 1024)} KiB`;

  const history = byId("history", HTMLElement);
  const bar = make("div", { title: `${milliseconds.toFixed(1)} ms` });
  bar.style.height = percent(Math.min(1, milliseconds / FRAME_MS));
  history.replaceChildren(...[...history.children, bar].slice(-HISTORY_LENGTH));

  byId("tiles", HTMLElement).replaceChildren(
    ...changed.map((rect) => {
      const tile = make("div");
      Object.assign(tile.style, {
        left: percent(rect.x / width),
        top: percent(rect.y / height),
        width: percent(rect.width / width),
        height: percent(rect.height / height),
      });
      return tile;
    }),
  );
}
