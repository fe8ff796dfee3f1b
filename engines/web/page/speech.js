import { download } from "./dom.js";
import { Painter } from "./painter.js";
import { fractionsOf } from "./wardrobe.js";

/** @typedef {Record<"id" | "x" | "y" | "width" | "height" | "xoffset" | "yoffset" | "xadvance" | "chnl", number>} Glyph */
/**
 * @typedef {object} Descriptor From `texelfit font --descriptor json`, with one page.
 * @property {{ lineHeight: number, scaleW: number, scaleH: number }} common
 * @property {string[]} pages
 * @property {Glyph[]} chars
 * @property {{ first: number, second: number, amount: number }[]} [kernings]
 */

const PAPER = fractionsOf("#fff6e4");
const INK = fractionsOf("#3a2a50");
/** By chnl: blue, green, red and alpha. @type {Record<number, string>} */
const CHANNEL_INKS = { 1: "#2860e0", 2: "#18904c", 4: "#e03040", 8: "#787080" };
const MARGIN = { x: 44, y: 22 };
const MISSING_GLYPH = -1;

/** Writes with a font that has a different glyph in each channel of its page. */
export class Speech {
  /** @param {Painter} painter @param {Descriptor} font @param {ImageBitmap} page */
  constructor(painter, font, page) {
    this.painter = painter;
    this.common = font.common;
    this.glyphs = new Map(font.chars.map((glyph) => [glyph.id, glyph]));
    this.kerning = new Map(
      font.kernings?.map(({ first, second, amount }) => [`${first} ${second}`, amount]),
    );
    const { gl } = painter;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, page);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }

  /** @param {HTMLCanvasElement} canvas @param {string} url */
  static async create(canvas, url) {
    /** @type {Descriptor} */
    const font = await (await download(url)).json();
    // The page is data: multiplying by alpha would erase the other three planes.
    const page = await createImageBitmap(await (await download(font.pages[0])).blob(), {
      premultiplyAlpha: "none",
      colorSpaceConversion: "none",
    });
    return new Speech(await Painter.create(canvas, "packed-font"), font, page);
  }

  /** @param {string} text @param {boolean} byChannel */
  say(text, byChannel) {
    const { lineHeight, scaleW, scaleH } = this.common;
    const right = this.painter.gl.canvas.width - MARGIN.x;
    const quads = [];
    let y = MARGIN.y;
    for (const line of text.split("\n")) {
      let [x, previous] = [MARGIN.x, 0];
      for (const character of line) {
        const glyph =
          this.glyphs.get(character.codePointAt(0) ?? 0) ?? this.glyphs.get(MISSING_GLYPH);
        if (!glyph) continue;
        const { width, height } = glyph;
        x += this.kerning.get(`${previous} ${glyph.id}`) ?? 0;
        if (x + glyph.xadvance > right) [x, y] = [MARGIN.x, y + lineHeight];
        quads.push({
          to: { x: x + glyph.xoffset, y: y + glyph.yoffset, width, height },
          from: {
            x: glyph.x / scaleW,
            y: glyph.y / scaleH,
            width: width / scaleW,
            height: height / scaleH,
          },
          color:
            byChannel && glyph.chnl in CHANNEL_INKS ? fractionsOf(CHANNEL_INKS[glyph.chnl]) : INK,
          channel: glyph.chnl,
        });
        [x, previous] = [x + glyph.xadvance, glyph.id];
      }
      y += lineHeight;
    }
    this.painter.paint(PAPER, quads);
  }
}
