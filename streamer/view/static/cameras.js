// The grid of cameras and the one shown large, which the address names.

import { $, fromTemplate, setFacts, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { Screen } from "./screen.js";

const rate = (fps) => (fps ?? 0).toFixed(fps > 0 && fps < 9.95 ? 1 : 0);
const cameraIn = ({ hash }) => new URLSearchParams(hash.slice(1)).get("camera");
const count = (number) => number.toLocaleString();

export class Cameras {
  #cameras = [];
  #tiles = new Map();
  #chosen;
  #decoding = new Map();
  #large = new Screen($("#large .screen"), $("#large-state"));
  #editor = new Editor();

  /** `watch` is told which video is needed, whenever that may have changed. */
  constructor(watch) {
    this.watch = watch;
    addEventListener("hashchange", ({ oldURL }) => {
      const left = this.#tiles.get(cameraIn(new URL(oldURL)));
      this.#render();
      (this.#chosen ? $("#large-name") : left?.link)?.focus();
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || $("dialog[open]")) return;
      if (this.#editor.isOpen) this.#editor.close();
      else location.hash = "";
    });
    document.addEventListener("visibilitychange", () => {
      for (const { screen } of [...this.#tiles.values(), { screen: this.#large }]) screen.clear();
      this.#render();
    });
    $("#heat").onchange = () => this.#render();
  }

  update(cameras) {
    const names = cameras.map(({ name }) => name);
    if (JSON.stringify(names) !== JSON.stringify([...this.#tiles.keys()])) this.#makeTiles(names);
    this.#cameras = cameras;
    this.#render();
  }

  loseTouch() {
    this.update(this.#cameras.map((camera) => ({ ...camera, state: "unknown" })));
  }

  async draw(name, time, jpeg) {
    // Frames decode side by side, and are drawn in order.
    const decoded = Promise.allSettled([createImageBitmap(jpeg), this.#decoding.get(name)]).then(([{ value }]) => {
      if (!value) return;
      if (name === this.#chosen?.name) this.#large.draw(value, time);
      if (this.#tiles.size > 1) this.#tiles.get(name)?.screen.draw(value, time);
      value.close();
    });
    this.#decoding.set(name, decoded);
    await decoded;
  }

  #makeTiles(names) {
    this.#tiles.clear();
    for (const name of names) {
      const link = fromTemplate("tile");
      link.href = `#${new URLSearchParams({ camera: name })}`;
      link.title = $(".caption strong", link).textContent = name;
      this.#tiles.set(name, { link, screen: new Screen($(".screen", link), $(".state", link)) });
    }
    $("#grid").replaceChildren(...[...this.#tiles.values()].map(({ link }) => link));
    $("#grid").style.setProperty("--columns", Math.min(5, Math.ceil(Math.sqrt(names.length))));
  }

  #render() {
    const alone = this.#cameras.length === 1;
    const chosen = this.#cameras.find(({ name }) => alone || name === cameraIn(location));
    this.#chosen = chosen;
    this.#editor.follow(chosen);
    $("#large").hidden = !chosen;
    $("#back").hidden = $("#grid").hidden = alone;
    $("#grid").classList.toggle("strip", Boolean(chosen));
    if (chosen) this.#renderLarge(chosen);
    for (const camera of this.#cameras) {
      const { link, screen } = this.#tiles.get(camera.name);
      screen.update(camera);
      link.setAttribute("aria-current", camera === chosen);
      setText($("small", link), inBrief(camera));
    }
    this.watch(this.#cameras.filter((camera) => this.#isWatched(camera)).map((camera) => this.#wishFor(camera)));
  }

  // A watched camera decodes every frame, so one that is more than a screenful away is left in peace.
  #isWatched(camera) {
    const { screen } = this.#tiles.get(camera.name);
    const { top, bottom, left, right } = screen.element.getBoundingClientRect();
    const near = bottom > -innerHeight && top < 2 * innerHeight && right > -innerWidth && left < 2 * innerWidth;
    const watched = !document.hidden && (near || camera === this.#chosen);
    if (!watched) screen.clear();
    return watched;
  }

  #wishFor(camera) {
    const large = camera === this.#chosen;
    const { sideNeeded } = large ? this.#large : this.#tiles.get(camera.name).screen;
    // Smaller sizes come at a lower frame rate, which the large camera should never have.
    return { camera: camera.name, width: Math.max(sideNeeded, large ? 1280 : 1), heat: large && $("#heat").checked };
  }

  #renderLarge(camera) {
    const [width, height] = camera.frame_size ?? [16, 9];
    this.#large.element.style.setProperty("--shape", width / height);
    this.#large.update(camera);
    setText($("#large-name"), camera.name);
    $("#snapshot").href = `cameras/${encodeURIComponent(camera.name)}/snapshot.jpg`;
    $("#heat-legend").hidden = !$("#heat").checked;
    const ifLive = (text) => (camera.state === "live" ? text : "–");
    setFacts($("#figures"), [
      ["Engine", camera.engine ?? "–", "What finds the plates."],
      ["Coming in", ifLive(`${rate(camera.fps_in)} fps`), "Frames a second from the camera."],
      ["Analysed", ifLive(`${rate(camera.fps_analysed)} fps`), "Frames a second searched for plates."],
      ["Delay", ifLive(`${Math.round(camera.delay_ms)} ms`), "From a decoded frame to its result."],
      ["Dropped", count(camera.dropped), "Frames passed over since the start, so that delay cannot build up."],
      ["Reconnects", count(camera.reconnects), "Times the camera was connected to again."],
      ["Picture", camera.frame_size ? `${width} × ${height}, ${camera.night ? "night" : "day"}` : "–"],
      ["Source", camera.source, "Logins and paths are hidden."],
    ]);
  }
}

function inBrief({ state, engine, fps_in, fps_analysed, delay_ms, dropped, source }) {
  if (state !== "live") return source;
  const rates = `${rate(fps_in)} fps in · ${rate(fps_analysed)} analysed`;
  return `${rates} ·\n${Math.round(delay_ms)} ms · ${count(dropped)} dropped · ${engine ?? "no engine yet"}`;
}
