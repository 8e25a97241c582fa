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

  /** The length in device pixels of the picture's longer side, less what the eye forgives. */
  get sideNeeded() {
    const [width, height] = this.#camera.frame_size ?? [16, 9];
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    return Math.round(0.85 * Math.max(width, height) * scale * Math.min(devicePixelRatio, 1.5));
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
    if (canvas.width !== bitmap.width || canvas.height !== bitmap.height) {
      canvas.width = bitmap.width;
      canvas.height = bitmap.height;
    }
    canvas.getContext("2d", { alpha: false }).drawImage(bitmap, 0, 0);
    canvas.dataset.captured = time;
    this.#heard = performance.now();
    if (canvas.hidden) {
      canvas.hidden = false;
      this.update(this.#camera);
    }
  }
}
