/* global byId, make, pictureUrl, Viewer */
/* exported showDetail */
"use strict";

const viewer = new Viewer();

/** @param {string | number | boolean} value */
function factText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" && !Number.isInteger(value) ? value.toFixed(1) : `${value}`;
}

/** @param {Asset} asset */
function showDetail({ name, reason, notes, facts, pictures }) {
  byId("name").textContent = name;
  byId("reason").textContent = [reason, ...notes].join("\n");
  byId("facts").replaceChildren(
    ...Object.entries(facts).map(([key, value]) =>
      make("div", make("dt", key.replaceAll("_", " ")), make("dd", factText(value))),
    ),
  );

  const compared = pictures[0]?.caption === "before";
  byId("comparison").hidden = !compared;
  if (compared) viewer.show(pictures.map(({ id }) => pictureUrl(id)));
  byId("gallery").replaceChildren(
    ...(compared ? [] : pictures).map(({ caption, id }) =>
      make("figure", Object.assign(make("img"), { src: pictureUrl(id), alt: caption }), make("figcaption", caption)),
    ),
  );
}
