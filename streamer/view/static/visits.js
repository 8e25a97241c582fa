// The list of visits, newest first, and the one that is opened.

import { $, fromTemplate, percent, setFacts, setText } from "./dom.js";

const PAGE = 30;
const MOST_ROWS = 300; // a page left open for weeks must not grow
const ENDINGS = { left: "Left the picture", stopped: "Watching stopped", camera_lost: "Camera lost" };

const CLOCK = new Intl.DateTimeFormat([], { timeStyle: "medium" });
const DAY = new Intl.DateTimeFormat([], { weekday: "long", day: "numeric", month: "long" });

const inView = (visit) => visit.duration === undefined;
const sureness = ({ confidence }) => (confidence === undefined ? "–" : `${Math.round(confidence * 100)}%`);

function spoken(seconds) {
  if (seconds < 59.5) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function setPicture(image, path) {
  image.hidden = !path;
  if (path && (image.getAttribute("src") !== path || !image.naturalWidth)) image.src = path;
}

export class Visits {
  #rows = new Map(); // by the id of the visit's first event
  #list = $("#visits");
  #camera = "";
  #names = "";
  #room = MOST_ROWS;
  #early = null; // news that came while a page was being fetched
  #fetching;
  #opened;

  constructor() {
    $("#filter").onchange = ({ target }) => {
      this.#camera = target.value;
      this.reload();
    };
    $("#older").onclick = () => this.#fetchPage(this.#oldest);
    // Old pictures are deleted before their events.
    document.addEventListener("error", ({ target }) => target.matches?.("img") && (target.hidden = true), true);
    $("#visit-scene img").onerror = () => {
      $("#visit-scene").hidden = true;
      setText($("#visit-note"), "This visit's pictures are no longer kept.");
    };
    $("#visit").onclick = ({ target, offsetX, offsetY }) => {
      const outside = offsetX < 0 || offsetY < 0 || offsetX > target.offsetWidth || offsetY > target.offsetHeight;
      if (target === $("#visit") && outside) target.close();
    };
  }

  offerCameras(names) {
    if (this.#names === JSON.stringify(names)) return;
    this.#names = JSON.stringify(names);
    $("#filter").replaceChildren(new Option("All cameras", ""), ...names.map((name) => new Option(name, name)));
    $("#filter").hidden = names.length < 2;
    if (names.includes(this.#camera)) $("#filter").value = this.#camera;
    else if (this.#camera) $("#filter").dispatchEvent(new Event("change"));
  }

  reload() {
    this.#rows.clear();
    this.#list.replaceChildren();
    this.#room = MOST_ROWS;
    $("#older").hidden = $("#no-visits").hidden = true;
    this.#fetchPage();
  }

  receive(visit) {
    if (this.#early) return this.#early.push(visit);
    if ($("#visit").open && visit.visit === this.#opened) this.#describe(visit);
    const unreached = visit.id < this.#oldest && !$("#older").hidden;
    if (unreached || (this.#camera && visit.camera !== this.#camera)) return;
    const isNew = !this.#rows.has(visit.id);
    const row = this.#put(visit);
    if (isNew) row.classList.add("new");
    while (this.#rows.size > this.#room) {
      const oldest = this.#oldest;
      this.#rows.get(oldest).remove();
      this.#rows.delete(oldest);
      $("#older").hidden = false;
    }
    this.#tidy();
  }

  get #oldest() {
    return Math.min(...this.#rows.keys());
  }

  async #fetchPage(before) {
    const query = new URLSearchParams({
      limit: PAGE + 1,
      ...(before && { before }),
      ...(this.#camera && { camera: this.#camera }),
    });
    this.#early ??= [];
    const fetching = fetch(`api/visits?${query}`)
      .then((answer) => (answer.ok ? answer.json() : null))
      .catch(() => null);
    this.#fetching = fetching;
    const visits = await fetching;
    if (this.#fetching !== fetching) return;
    if (visits) {
      const rows = visits.slice(0, PAGE).map((visit) => this.#put(visit));
      if (before) $("button", rows[0] ?? this.#list).focus();
      this.#room += PAGE;
      $("#older").hidden = visits.length <= PAGE;
      this.#tidy();
    }
    const early = this.#early;
    this.#early = null;
    for (const visit of early) this.receive(visit);
  }

  #put(visit) {
    let row = this.#rows.get(visit.id);
    if (!row) {
      const next = Math.max(...[...this.#rows.keys()].filter((id) => id < visit.id));
      row = this.#list.insertBefore(fromTemplate("visit-row"), this.#rows.get(next) ?? null);
      this.#rows.set(visit.id, row);
    }
    row.dataset.date = DAY.format(new Date(visit.time));
    row.classList.toggle("present", inView(visit));
    setPicture($("img", row), visit.crop);
    setText($("time", row), CLOCK.format(new Date(visit.time)));
    setText($("code", row), `#${visit.visit.slice(0, 6)}`);
    setText($(".where", row), [visit.camera, ...visit.zones].join(" › "));
    setText($("small", row), `${inView(visit) ? "In view now" : spoken(visit.duration)} · ${sureness(visit)}`);
    $("button", row).onclick = () => {
      this.#describe(visit);
      $("#visit").showModal();
    };
    return row;
  }

  #tidy() {
    $("#no-visits").hidden = this.#rows.size > 0;
    for (const row of this.#list.children) {
      if (row.dataset.date === row.previousElementSibling?.dataset.date) delete row.dataset.day;
      else row.dataset.day = row.dataset.date;
    }
  }

  #describe(visit) {
    const time = new Date(visit.time);
    this.#opened = visit.visit;
    setText($("#visit-title"), `${visit.camera} · ${DAY.format(time)}, ${CLOCK.format(time)}`);
    setPicture($("#visit-crop"), visit.crop);
    setFacts($("#visit-facts"), [
      ["Confidence", sureness(visit)],
      ["In view", inView(visit) ? "Now" : `${visit.at_start ? "at least " : ""}${spoken(visit.duration)}`],
      ["Ending", ENDINGS[visit.reason] ?? "–"],
      ["Zones", visit.zones.join(" › ") || "–"],
      ["Engine", visit.engine ?? "–"],
      ["Visit", visit.visit],
    ]);
    setText(
      $("#visit-note"),
      inView(visit) ? "The sharpest crop and the whole scene are saved when the plate leaves." : "",
    );
    const scene = $("#visit-scene");
    scene.hidden = !visit.scene;
    if (!visit.scene) return;
    scene.href = visit.scene;
    setPicture($("img", scene), visit.scene);
    const [[x1, y1, x2, y2], [width, height]] = [visit.box, visit.frame_size];
    $("span", scene).style.inset = [y1 / height, 1 - x2 / width, 1 - y2 / height, x1 / width].map(percent).join(" ");
  }
}
