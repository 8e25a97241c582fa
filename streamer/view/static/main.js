// Joins the connection, the cameras and the visits.

import { Cameras } from "./cameras.js";
import { $, setText } from "./dom.js";
import { Link } from "./link.js";
import { Visits } from "./visits.js";

const DEGRADED = "The preferred engine has failed, and the next one is standing in. The log says why.";
const LOST = "plate-streamer is not answering. This page will carry on by itself when it is back.";

function summarise(state, text) {
  $("#summary").dataset.state = state;
  setText($("#summary"), text);
}

function warn(text, mild) {
  $("#alert").hidden = !text;
  $("#alert").classList.toggle("mild", mild);
  setText($("#alert"), text);
}

const visits = new Visits();
const cameras = new Cameras((wishes) => link.watch(wishes));
const link = new Link({
  open: () => visits.reload(),
  visit: (visit) => visits.receive(visit),
  frame: (camera, time, jpeg) => cameras.draw(camera, time, jpeg),
  status({ cameras: all, degraded, problem }) {
    cameras.update(all);
    visits.offerCameras(all.map(({ name }) => name));
    const live = all.filter(({ state }) => state === "live").length;
    const share = live === all.length ? live : `${live} of ${all.length}`;
    const state = live === all.length ? "live" : live ? "stalled" : all[0].state;
    summarise(state, `${share} ${all.length === 1 ? "camera" : "cameras"} live`);
    warn(problem ?? (degraded ? DEGRADED : ""), !problem);
  },
  lost() {
    cameras.loseTouch();
    summarise("offline", "Not connected");
    warn(LOST, false);
  },
});
