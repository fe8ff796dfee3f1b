/* global byId, make */
/* exported Viewer */
"use strict";

const GROUNDS = { dark: "#101018", grey: "#808080", light: "#f4f4f4", magenta: "#e020c0" };

/** Two pictures on one ground, under a divider. It never reads pixels back, which file: forbids. */
class Viewer {
  /** @type {HTMLCanvasElement} */ #canvas = byId("view");
  /** @type {HTMLInputElement} */ #zoom = byId("zoom");
  /** @type {HTMLInputElement} */ #wipe = byId("wipe");
  /** @type {HTMLInputElement} */ #errors = byId("errors");
  /** @type {HTMLImageElement[]} */ #pictures = [];
  #ground = GROUNDS.dark;
  /** The point of the picture that is in the middle of the view. */
  #centre = { x: 0, y: 0 };

  constructor() {
    for (const [name, color] of Object.entries(GROUNDS)) this.#addGround(name, color);
    for (const input of [this.#zoom, this.#wipe, this.#errors]) input.oninput = () => this.#draw();
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    this.#canvas.onwheel = (event) => {
      event.preventDefault();
      this.#zoom.valueAsNumber -= Math.sign(event.deltaY) / 4;
      this.#draw();
    };
    this.#canvas.onpointermove = (event) => {
      if (event.buttons !== 1) return;
      this.#centre.x -= event.movementX / this.#scale();
      this.#centre.y -= event.movementY / this.#scale();
      this.#draw();
    };
  }

  /** @param {string[]} urls before and after */
  async show(urls) {
    const pictures = urls.map((src) => Object.assign(new Image(), { src }));
    this.#pictures = pictures;
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    if (this.#pictures !== pictures) return;
    const { width, height } = pictures[0];
    const fit = Math.min(this.#canvas.clientWidth / width, this.#canvas.clientHeight / height);
    this.#zoom.valueAsNumber = fit < 1 ? Math.floor(4 * Math.log2(fit)) / 4 : Math.floor(Math.log2(fit));
    this.#centre = { x: width / 2, y: height / 2 };
    this.#draw();
  }

  /**
   * @param {string} name
   * @param {string} color
   */
  #addGround(name, color) {
    const button = Object.assign(make("button"), { title: name, ariaPressed: `${color === this.#ground}` });
    button.style.background = color;
    button.onclick = () => {
      for (const other of byId("grounds").children) other.ariaPressed = `${other === button}`;
      this.#ground = color;
      this.#draw();
    };
    byId("grounds").append(button);
  }

  #scale() {
    return 2 ** this.#zoom.valueAsNumber;
  }

  /** @param {HTMLImageElement} picture */
  #onGround(picture) {
    const { width, height } = this.#canvas;
    const layer = Object.assign(make("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d"));
    pen.fillStyle = this.#ground;
    pen.fillRect(0, 0, width, height);
    const scale = this.#scale() * devicePixelRatio;
    pen.imageSmoothingEnabled = scale < 1;
    pen.translate(Math.round(width / 2 - this.#centre.x * scale), Math.round(height / 2 - this.#centre.y * scale));
    pen.scale(scale, scale);
    if (picture.naturalWidth > 0) pen.drawImage(picture, 0, 0);
    return layer;
  }

  #draw() {
    const canvas = this.#canvas;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    if (this.#pictures.length < 2 || canvas.width * canvas.height === 0) return;
    const [before, after] = this.#pictures.map((picture) => this.#onGround(picture));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.drawImage(after, 0, 0);

    if (this.#errors.checked) {
      pen.globalCompositeOperation = "difference";
      pen.drawImage(before, 0, 0);
      pen.globalCompositeOperation = "lighter";
      for (let doubling = 0; doubling < 3; ++doubling) pen.drawImage(canvas, 0, 0);
      return;
    }
    const divider = Math.round((canvas.width * this.#wipe.valueAsNumber) / 100);
    pen.drawImage(before, 0, 0, divider, canvas.height, 0, 0, divider, canvas.height);
    pen.fillStyle = "#f2c56b";
    pen.fillRect(divider, 0, 1, canvas.height);
  }
}
