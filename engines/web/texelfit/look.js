import { Compositor } from "./compositor.js";
import { Handle, TexelfitError } from "./runtime.js";

/** @import { CompositorOptions } from "./compositor.js" */
/** @import { Runtime } from "./runtime.js" */

const MESSAGE_BYTES = 256;

/** A character's layers with all their options. Keep it for as long as you set options. */
export class Look extends Handle {
  /** @param {Runtime} runtime @param {number} address */
  constructor(runtime, address) {
    const { api } = runtime;
    super(runtime, address, api.texelfit_look_destroy);
    this.width = api.texelfit_look_width(address);
    this.height = api.texelfit_look_height(address);
    /** From the bottom up. An option's name is its path in the look file. */
    this.layers = Array.from({ length: api.texelfit_look_layer_count(address) }, (_, layer) => ({
      name: runtime.text(api.texelfit_look_layer_name(address, layer)),
      options: Array.from({ length: api.texelfit_look_option_count(address, layer) }, (_, option) =>
        runtime.text(api.texelfit_look_option_name(address, layer, option)),
      ),
    }));
  }

  /** @param {Runtime} runtime @param {ArrayBufferView} pack */
  static open(runtime, pack) {
    return runtime.withScratch((scratch) => {
      const [out, message] = [scratch.words(0), scratch.copy(new Uint8Array(MESSAGE_BYTES))];
      const status = runtime.api.texelfit_look_open(
        scratch.copy(pack),
        pack.byteLength,
        out,
        message,
        MESSAGE_BYTES,
      );
      const damage = runtime.text(message);
      if (damage) throw new TexelfitError("bad-pack", damage);
      runtime.check(status);
      return new Look(runtime, runtime.words(out, 1)[0]);
    });
  }

  /** One character. This takes its textures' memory. @param {CompositorOptions} options */
  createCompositor(options = {}) {
    return Compositor.create(this, options);
  }
}
