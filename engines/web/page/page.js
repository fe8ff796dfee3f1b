import { byId, download } from "./dom.js";
import { showCost } from "./meter.js";
import { Portrait } from "./portrait.js";
import { Racks } from "./racks.js";
import { Speech } from "./speech.js";
import { Texelfit } from "./texelfit/texelfit.js";
import { dress, GREETING, outfitBy } from "./wardrobe.js";

/** @import { Outfit } from "./wardrobe.js" */

const firstOutfit = () => outfitBy((choices) => choices[0]);
const randomOutfit = () =>
  outfitBy((choices) => choices[Math.floor(Math.random() * choices.length)]);

async function start() {
  const speechCanvas = byId("speech", HTMLCanvasElement);
  const [texelfit, pack, speech] = await Promise.all([
    download("texelfit/texelfit.wasm")
      .then((response) => response.arrayBuffer())
      .then(Texelfit.load),
    download("face.txlook").then((response) => response.arrayBuffer()),
    Speech.create(speechCanvas, "speech.json"),
  ]);
  const look = texelfit.openLook(pack);
  const canvas = Object.assign(byId("portrait", HTMLCanvasElement), {
    width: look.width,
    height: look.height,
  });
  const portrait = await Portrait.create(canvas, texelfit);

  const format = byId("format", HTMLSelectElement);
  const line = byId("line", HTMLInputElement);
  const showChannels = byId("show-channels", HTMLInputElement);
  const newCharacter = () =>
    look.createCompositor({ mips: true, format: format.value === "etc1" ? "etc1" : "rgba8" });
  let character = newCharacter();
  let outfit = firstOutfit();
  let remark = GREETING;

  const racks = new Racks(byId("wardrobe", HTMLElement), look, (rack, key, value) =>
    wear({ ...outfit, [rack.name]: { ...outfit[rack.name], [key]: value } }, rack.line),
  );

  function speak() {
    speechCanvas.ariaLabel = line.value || remark;
    speech.say(speechCanvas.ariaLabel, showChannels.checked);
  }

  /**
   * @param {Outfit} next
   * @param {string} nextRemark
   * @param {boolean} first Whether the character is new.
   */
  function wear(next, nextRemark, first = false) {
    [outfit, remark] = [next, nextRemark];
    dress(character, outfit);
    const began = performance.now();
    if (character.update() === "finished") {
      const milliseconds = performance.now() - began;
      const levels = character.levels();
      showCost(milliseconds, levels);
      portrait.show(levels, first);
    }
    racks.show(outfit);
    speak();
  }

  byId("shuffle", HTMLButtonElement).onclick = () =>
    wear(randomOutfit(), "哇，这一身\n连我自己都没想到！");
  byId("reset", HTMLButtonElement).onclick = () => wear(firstOutfit(), GREETING);
  line.oninput = showChannels.oninput = speak;
  format.oninput = () => {
    character.destroy();
    character = newCharacter();
    wear(outfit, remark, true);
  };
  wear(outfit, remark, true);
}

start().catch((error) => {
  Object.assign(byId("problem", HTMLElement), { hidden: false, textContent: String(error) });
});
