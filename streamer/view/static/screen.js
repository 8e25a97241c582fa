// A camera's picture, or the reason that there is none. An old frame is never left on show.

import { $, setText } from "./dom.js";

const LEAST_PATIENCE_MS = 2500;

export const STATE_NAMES = {
  connecting: "Connecting",
  live: "Live",
  stalled: "No picture",
  offline: "Offline",
  ended: "Ended",
  unknown: "Unknown",
};
const EXPLANATIONS = {
  connecting: "Waiting for the first frame.",
  stalled: "The camera is connected, but no frame has come lately.",
  offline: "Trying again.",
  ended: "The video has played to its end.",
  unknown: "plate-streamer is not answering.",
};

export class Screen {
  #camera;
  #heard = 0;

  constructor(element, badge) {
    this.element = element;
    this.badge = badge;
    this.canvas = $("canvas", element);
    this.veil = $(".veil", element);
  }

  /** The picture's longer side as it is shown, in CSS pixels. */
  get #side() {
    const [width, height] = this.#camera.frame_size ?? [16, 9];
    return Math.max(width, height) * Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
  }

  /** The longer side to ask for: that in device pixels, less what the eye forgives. */
  get sideNeeded() {
    return Math.round(0.85 * this.#side * Math.min(devicePixelRatio, 1.5));
  }

  /** Forgets the picture, and gives the next one time to come. */
  clear() {
    this.canvas.hidden = true;
    this.#heard = performance.now();
  }

  update(camera) {
    if (camera.state !== "live" || camera.name !== this.#camera?.name) this.clear();
    this.#camera = camera;
    const patience = Math.max(LEAST_PATIENCE_MS, camera.fps_in ? 3000 / camera.fps_in : 0);
    const state = performance.now() - this.#heard > patience ? "stalled" : camera.state;
    if (state === "stalled") this.canvas.hidden = true;
    this.badge.dataset.state = state;
    setText(this.badge, STATE_NAMES[state]);
    this.veil.hidden = !this.canvas.hidden;
    setText($("strong", this.veil), state === "live" ? "" : STATE_NAMES[state]);
    setText($("span", this.veil), (state === "offline" && camera.reason) || (EXPLANATIONS[state] ?? ""));
  }

  draw(bitmap, time) {
    const { canvas } = this;
    if (this.#camera.state !== "live") return;
    // CSS shrinks a canvas by more than half with jagged edges.
    const share = (this.#side * devicePixelRatio) / Math.max(bitmap.width, bitmap.height);
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(share < 0.5 ? side * share : side));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { alpha: false });
    context.imageSmoothingQuality = "medium";
    context.drawImage(bitmap, 0, 0, width, height);
    canvas.dataset.captured = time;
    this.#heard = performance.now();
    if (canvas.hidden) {
      canvas.hidden = false;
      this.update(this.#camera);
    }
  }
}
