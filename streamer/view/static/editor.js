// Drawing a zone or a mask on the large camera, and the line of config that results.

import { $, percent, setText } from "./dom.js";

const KINDS = {
  zone: {
    key: "zones",
    purpose: "A zone is a place that matters, such as a lane. Events name the zones that a plate reaches.",
  },
  mask: {
    key: "masks",
    purpose: "A mask hides a place from the engine, such as a sign, a clock or a neighbour's drive.",
  },
};
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const GRAB_PIXELS = 14;
const LEAST_AREA = 1e-5; // of the frame; the config refuses less
const EDGE_PULL = 0.012; // a corner this near an edge is meant to be on it

const inFrame = (point) => point.map((share) => Math.round(Math.min(1, Math.max(0, share)) * 1000) / 1000);
const tomlKey = (name) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name).replaceAll("\x7f", "\\u007f"));

function configLine(key, outlines) {
  const corners = (outline) => outline.map(([x, y]) => `[${x}, ${y}]`).join(", ");
  return `${key} = { ${Object.entries(outlines)
    .map(([name, outline]) => `${tomlKey(name)} = [${corners(outline)}]`)
    .join(", ")} }`;
}

function area(corners) {
  const strips = corners.map(([x, y], at) => (x - corners.at(at - 1)[0]) * (y + corners.at(at - 1)[1]));
  return Math.abs(strips.reduce((sum, strip) => sum + strip, 0)) / 2;
}

function place(circle, [x, y]) {
  circle.setAttribute("cx", percent(x));
  circle.setAttribute("cy", percent(y));
  return circle;
}

export class Editor {
  #camera;
  #kind;
  #corners = [];
  #cursor = [0.5, 0.5];
  #held = -1;
  #sketch = $("#sketch");

  constructor() {
    for (const kind in KINDS)
      $(`#draw-${kind}`).onclick = () => (kind === this.#kind ? this.close() : this.#open(kind));
    $("#done").onclick = () => this.close();
    $("#undo").onclick = () => this.#undo();
    $("#copy").onclick = () => this.#copy();
    $("#outline-name").oninput = () => this.#render();
    this.#sketch.onpointerdown = (event) => this.#press(event);
    this.#sketch.onpointermove = (event) => this.#drag(event);
    this.#sketch.onpointerup = this.#sketch.onpointercancel = () => (this.#held = -1);
    this.#sketch.onkeydown = (event) => this.#type(event);
  }

  get isOpen() {
    return Boolean(this.#kind);
  }

  /** The camera now shown large, if any. A drawing belongs to one camera. */
  follow(camera) {
    if (camera?.name !== this.#camera?.name) this.close();
    this.#camera = camera;
  }

  close() {
    if (!this.#kind) return;
    $(`#draw-${this.#kind}`).focus();
    this.#kind = null;
    this.#render();
  }

  #open(kind) {
    let number = 1;
    while (Object.hasOwn(this.#camera[KINDS[kind].key], `${kind}${number}`)) number++;
    $("#outline-name").value = $("#outline-name").placeholder = `${kind}${number}`;
    this.#kind = kind;
    this.#corners = [];
    this.#sketch.setAttribute("class", kind);
    this.#sketch.classList.toggle("by-keyboard", $(`#draw-${kind}`).matches(":focus-visible"));
    this.#render();
    this.#sketch.focus();
  }

  #pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#sketch.parentElement.getBoundingClientRect();
    const point = [(clientX - left) / width, (clientY - top) / height];
    return inFrame(point.map((share) => (Math.abs(share - 0.5) > 0.5 - EDGE_PULL ? Math.round(share) : share)));
  }

  #press(event) {
    if (event.button) return;
    const { width, height } = this.#sketch.parentElement.getBoundingClientRect();
    const [x, y] = this.#pointAt(event);
    this.#held = this.#corners.findIndex((at) => Math.hypot((at[0] - x) * width, (at[1] - y) * height) < GRAB_PIXELS);
    if (this.#held < 0) this.#held = this.#corners.push([x, y]) - 1;
    this.#sketch.setPointerCapture(event.pointerId);
    this.#sketch.classList.remove("by-keyboard");
    this.#render();
  }

  #drag(event) {
    if (this.#held < 0) return;
    this.#corners[this.#held] = this.#pointAt(event);
    this.#render();
  }

  #type(event) {
    const step = event.shiftKey ? 0.005 : 0.05;
    if (event.key in ARROWS)
      this.#cursor = inFrame(this.#cursor.map((share, axis) => share + step * ARROWS[event.key][axis]));
    else if (event.key === "Backspace") this.#corners.pop();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!this.#corners.some((corner) => `${corner}` === `${this.#cursor}`)) this.#corners.push(this.#cursor);
    event.preventDefault();
    this.#sketch.classList.add("by-keyboard");
    this.#render();
  }

  #undo() {
    this.#corners.pop();
    this.#render();
    if (!this.#corners.length) this.#sketch.focus();
  }

  // navigator.clipboard does not exist on a plain http:// address of another machine.
  #copy() {
    $("#config-line").select();
    if (document.execCommand("copy")) setText($("#copy"), "Copied");
    $("#copy").focus();
  }

  #render() {
    $("#editor").hidden = !this.#kind;
    $("#large").classList.toggle("drawing", this.isOpen);
    for (const kind in KINDS) $(`#draw-${kind}`).setAttribute("aria-pressed", kind === this.#kind);
    if (!this.#kind) return;

    const handles = this.#corners.map((corner) => {
      const circle = document.createElementNS(this.#sketch.namespaceURI, "circle");
      circle.setAttribute("r", 6);
      return place(circle, corner);
    });
    $("g", this.#sketch).replaceChildren(...handles);
    $("polygon", this.#sketch).setAttribute("points", this.#corners.join(" "));
    place($("#cursor"), this.#cursor);

    const { key, purpose } = KINDS[this.#kind];
    const name = $("#outline-name").value.trim() || $("#outline-name").placeholder;
    const whole = area(this.#corners) >= LEAST_AREA;
    const replacing = Object.keys(this.#camera[key]).length ? `, in place of its ${key} line` : "";
    const next = `Paste this into the [[camera]] table of “${this.#camera.name}” in your config${replacing}, then restart.`;
    $("#config-line").value = whole ? configLine(key, { ...this.#camera[key], [name]: this.#corners }) : "";
    $("#undo").disabled = !this.#corners.length;
    $("#copy").disabled = !whole;
    setText($("#copy"), "Copy");
    setText($("#editor-purpose"), purpose);
    setText($("#editor-next"), whole ? next : "");
  }
}
