import { Painter } from "./painter.js";

/** @import { Level } from "./texelfit/compositor.js" */
/** @import { Texelfit } from "./texelfit/texelfit.js" */

/** Shows a compositor's levels. */
export class Portrait {
  /** @param {Painter} painter @param {Texelfit} texelfit */
  constructor(painter, texelfit) {
    this.painter = painter;
    this.texelfit = texelfit;
    this.etc = painter.gl.getExtension("WEBGL_compressed_texture_etc");
    painter.gl.texParameteri(
      painter.gl.TEXTURE_2D,
      painter.gl.TEXTURE_MIN_FILTER,
      painter.gl.LINEAR_MIPMAP_LINEAR,
    );
  }

  /** @param {HTMLCanvasElement} canvas @param {Texelfit} texelfit */
  static async create(canvas, texelfit) {
    return new Portrait(await Painter.create(canvas, "sprite"), texelfit);
  }

  /** @param {Level[]} levels @param {boolean} first Whether they come from a new compositor. */
  show(levels, first) {
    if (levels[0].format === "etc1") this.#uploadEtc1(levels);
    else this.#uploadChanges(levels, first);
    const [{ width, height }] = levels;
    this.painter.paint(
      [0, 0, 0],
      [
        {
          to: { x: 0, y: 0, width, height },
          from: { x: 0, y: 0, width: 1, height: 1 },
          color: [1, 1, 1],
        },
      ],
    );
  }

  /** @param {Level[]} levels @param {boolean} first */
  #uploadChanges(levels, first) {
    const { gl } = this.painter;
    for (const [index, { width, height, data, changed }] of levels.entries()) {
      if (first) this.#setRgba(index, { width, height, data: null });
      gl.pixelStorei(gl.UNPACK_ROW_LENGTH, width);
      for (const rect of changed) {
        gl.texSubImage2D(
          gl.TEXTURE_2D,
          index,
          rect.x,
          rect.y,
          rect.width,
          rect.height,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          data,
          4 * (rect.y * width + rect.x),
        );
      }
    }
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  }

  /** @param {Level[]} levels */
  #uploadEtc1(levels) {
    const {
      painter: { gl },
      etc,
    } = this;
    if (etc) {
      levels.forEach(({ width, height, data }, index) =>
        gl.compressedTexImage2D(
          gl.TEXTURE_2D,
          index,
          etc.COMPRESSED_RGB8_ETC2,
          width,
          height,
          0,
          data,
        ),
      );
      return;
    }
    // Most desktop GPUs have no ETC. Decoding may move the runtime's memory, hence the copies.
    const copies = levels.map((level) => ({ ...level, data: level.data.slice() }));
    copies.forEach((level, index) => this.#setRgba(index, this.texelfit.decode(level)));
  }

  /**
   * @param {number} level
   * @param {{ width: number, height: number, data: ArrayBufferView | null }} pixels
   */
  #setRgba(level, { width, height, data }) {
    const { gl } = this.painter;
    gl.texImage2D(gl.TEXTURE_2D, level, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
  }
}
