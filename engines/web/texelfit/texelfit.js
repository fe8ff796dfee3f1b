// texelfit's runtime for JavaScript. include/texelfit/texelfit.h states each operation's contract.
import { Look } from "./look.js";
import {
  ALPHA_TEXTURES,
  EFFORTS,
  FORMATS,
  indexAmong,
  int32,
  Runtime,
  TexelfitError,
} from "./runtime.js";

export { Compositor } from "./compositor.js";
export { Look, TexelfitError };

/** @import { AlphaTexture, Effort, Format } from "./runtime.js" */
/**
 * RGBA with straight alpha, top row first. An ImageData will do.
 * @typedef {{ width: number, height: number, data: Uint8Array | Uint8ClampedArray }} Pixels
 */

/** @param {Pixels} pixels */
function texelsOf({ width, height, data }) {
  if (data.byteLength === width * height * 4) return data;
  throw new TexelfitError(
    "bad-argument",
    `${data.byteLength} bytes are not ${width}x${height} RGBA pixels.`,
  );
}

export class Texelfit {
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** @param {BufferSource | WebAssembly.Module} wasm texelfit.wasm */
  static async load(wasm) {
    return new Texelfit(await Runtime.load(wasm));
  }

  /** @param {ArrayBuffer | ArrayBufferView} pack A file from `texelfit pack`. It is copied. */
  openLook(pack) {
    return Look.open(this.#runtime, ArrayBuffer.isView(pack) ? pack : new Uint8Array(pack));
  }

  /**
   * @param {Pixels} pixels
   * @param {Format} format
   * @param {{ effort?: Effort, dither?: boolean }} options
   */
  encode(pixels, format, { effort, dither = false } = {}) {
    const runtime = this.#runtime;
    const size = this.#encodedSize(format, pixels);
    return runtime.withScratch((scratch) => {
      const source = scratch.words(scratch.copy(texelsOf(pixels)), pixels.width, pixels.height, 0);
      const options = scratch.sized(indexAmong(EFFORTS, effort, "effort"), +dither);
      const out = scratch.reserve(size);
      runtime.check(
        runtime.api.texelfit_encode(source, FORMATS.indexOf(format), options, 0, out, size),
      );
      return runtime.bytes(out, size).slice();
    });
  }

  /**
   * @param {{ format: Format, width: number, height: number, data: Uint8Array }} texture
   * @returns {Pixels}
   */
  decode({ format, width, height, data }) {
    const runtime = this.#runtime;
    const size = this.#encodedSize("rgba8", { width, height });
    const [code, length] = [indexAmong(FORMATS, format, "format"), data.byteLength];
    return runtime.withScratch((scratch) => {
      const source = scratch.copy(data);
      const out = scratch.reserve(size);
      runtime.check(runtime.api.texelfit_decode(source, length, code, width, height, 0, out, size));
      return { width, height, data: runtime.bytes(out, size).slice() };
    });
  }

  /**
   * Encodes a sprite as ETC1 colour and an alpha texture.
   * @param {Pixels} pixels
   * @param {{ effort?: Effort, alphaTexture?: AlphaTexture, premultiplied?: boolean }} options
   */
  split(pixels, { effort, alphaTexture = "etc1", premultiplied = false } = {}) {
    const runtime = this.#runtime;
    return runtime.withScratch((scratch) => {
      const source = scratch.words(scratch.copy(texelsOf(pixels)), pixels.width, pixels.height, 0);
      const options = scratch.sized(
        indexAmong(EFFORTS, effort, "effort"),
        indexAmong(ALPHA_TEXTURES, alphaTexture, "alpha texture"),
        +premultiplied,
      );
      const [colorSize, alphaSize] = [
        this.#encodedSize("etc1", pixels),
        this.#encodedSize(alphaTexture, pixels),
      ];
      const [color, alpha] = [scratch.reserve(colorSize), scratch.reserve(alphaSize)];
      runtime.check(
        runtime.api.texelfit_split(source, options, 0, color, colorSize, alpha, alphaSize),
      );
      return {
        color: runtime.bytes(color, colorSize).slice(),
        alpha: runtime.bytes(alpha, alphaSize).slice(),
      };
    });
  }

  /** @param {Format} format @param {{ width: number, height: number }} size */
  #encodedSize(format, { width, height }) {
    return this.#runtime.api.texelfit_encoded_size(
      indexAmong(FORMATS, format, "format"),
      int32(width),
      int32(height),
    );
  }
}
