/* exported byId, make, bytesText, pictureUrl */
"use strict";

/**
 * @typedef {object} Asset
 * @property {string} name
 * @property {string} kind
 * @property {string} group
 * @property {string} format
 * @property {number} width
 * @property {number} height
 * @property {number} before GPU bytes as plain RGBA8
 * @property {number} after
 * @property {number} psnr
 * @property {string} reason
 * @property {string[]} notes
 * @property {Record<string, string | number | boolean>} facts
 * @property {{caption: string, id: string}[]} pictures
 *
 * @typedef {{name: string, device: string, budget: number, assets: Asset[]}} Target
 */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 */
function byId(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * Strings become text nodes, so no file name is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(string | Node)[]} children
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {number} bytes */
function bytesText(bytes) {
  if (bytes >= 2 ** 20) return `${(bytes / 2 ** 20).toFixed(2)} MiB`;
  return bytes >= 1024 ? `${(bytes / 1024).toFixed(1)} KiB` : `${bytes} B`;
}

/** @param {string} id */
function pictureUrl(id) {
  const embedded = document.getElementById(id);
  return embedded ? `data:image/png;base64,${embedded.textContent}` : `report.pictures/${id}.png`;
}
