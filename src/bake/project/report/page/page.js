/* global byId, make, bytesText, targetCard, showGroups, showDetail */
"use strict";

const ROWS_AT_A_TIME = 100;
const POOR_PSNR = 33;
const GOOD_PSNR = 40;

/** @type {{title: string, key: (asset: Asset) => string | number, text?: (asset: Asset) => string}[]} */
const COLUMNS = [
  { title: "Asset", key: (asset) => asset.name, text: (asset) => asset.name + (asset.kind === "texture" ? "" : ` (${asset.kind})`) },
  { title: "Group", key: (asset) => asset.group },
  { title: "Format", key: (asset) => asset.format },
  { title: "Size", key: (asset) => asset.width * asset.height, text: (asset) => `${asset.width}×${asset.height}` },
  { title: "On GPU", key: (asset) => asset.after, text: (asset) => bytesText(asset.after) },
  { title: "dB", key: (asset) => asset.psnr, text: (asset) => asset.psnr.toFixed(1) },
];

/** The table of one target. It makes rows only as they scroll into view. */
class AssetTable {
  /** @type {HTMLInputElement} */ #search = byId("search");
  /** @type {Asset[]} */ #assets = [];
  /** @type {Asset[]} */ #listed = [];
  /** @type {Asset | undefined} */ #selected;
  #column = COLUMNS[COLUMNS.length - 1];
  #direction = 1;

  constructor() {
    for (const column of COLUMNS) {
      const heading = Object.assign(make("th", column.title), { tabIndex: 0 });
      heading.onclick = () => {
        this.#direction = column === this.#column ? -this.#direction : 1;
        this.#column = column;
        this.#list();
      };
      byId("columns").append(heading);
    }
    this.#search.oninput = () => this.#list();
    const scroller = byId("scroller");
    scroller.onscroll = () => {
      if (scroller.scrollTop + 2 * scroller.clientHeight > scroller.scrollHeight) this.#addRows();
    };
    scroller.onkeydown = (event) => this.#onKey(event);
  }

  /** @param {Asset[]} assets */
  show(assets) {
    // The same asset stays selected, so that targets can be compared.
    const { name, kind } = this.#selected ?? {};
    this.#selected = assets.find((asset) => asset.name === name && asset.kind === kind);
    this.#assets = assets;
    this.#list();
    const first = this.#selected ?? this.#listed[0];
    if (first) this.#select(first);
  }

  #list() {
    const words = this.#search.value.toLowerCase().split(" ");
    const matches = (/** @type {Asset} */ { name, group, format, kind }) =>
      words.every((word) => `${name} ${group} ${format} ${kind}`.toLowerCase().includes(word));
    const { key } = this.#column;
    this.#listed = this.#assets
      .filter(matches)
      .sort((one, other) => this.#direction * (Number(key(one) > key(other)) - Number(key(one) < key(other))));

    const order = this.#direction > 0 ? "ascending" : "descending";
    COLUMNS.forEach((column, index) => {
      byId("columns").children[index].ariaSort = column === this.#column ? order : "none";
    });
    byId("count").textContent = `${this.#listed.length} of ${this.#assets.length} assets`;
    byId("rows").replaceChildren();
    byId("scroller").scrollTop = 0;
    this.#addRows();
  }

  #addRows() {
    const first = byId("rows").childElementCount;
    for (const asset of this.#listed.slice(first, first + ROWS_AT_A_TIME)) {
      const row = make("tr", ...COLUMNS.map(({ key, text }) => make("td", text?.(asset) ?? `${key(asset)}`)));
      row.className = asset.psnr < POOR_PSNR ? "poor" : asset.psnr >= GOOD_PSNR ? "good" : "";
      row.ariaSelected = `${asset === this.#selected}`;
      row.tabIndex = 0;
      row.onclick = () => this.#select(asset);
      byId("rows").append(row);
    }
  }

  /** @param {Asset} asset */
  #select(asset) {
    this.#selected = asset;
    [...byId("rows").children].forEach((row, index) => {
      row.ariaSelected = `${this.#listed[index] === asset}`;
    });
    showDetail(asset);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const focused = /** @type {HTMLElement} */ (event.target);
    const next = { Enter: focused, ArrowDown: focused.nextElementSibling, ArrowUp: focused.previousElementSibling }[event.key];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    next.click();
  }
}

/** @param {{title: string, targets: Target[]}} report */
function showReport({ title, targets }) {
  document.title = byId("title").textContent = `${title}: texture memory`;
  const table = new AssetTable();
  const cards = targets.map(targetCard);
  cards.forEach((card, index) => {
    card.onclick = () => {
      for (const other of cards) other.ariaPressed = `${other === card}`;
      showGroups(targets[index]);
      table.show(targets[index].assets);
    };
  });
  byId("targets").append(...cards);
  cards[0]?.click();
}

showReport(JSON.parse(byId("data").textContent ?? ""));
