// The host's latest announcement, shown over any page.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { redraw, redrawIn } from "./shell.js";

/** It expires, since nobody is at the big screen to dismiss it. */
const SHOWN_MS = 60_000;

let latest = { text: "", until: 0 };

/** @param {string} text */
export function showAnnouncement(text) {
  latest = { text, until: text ? performance.now() + SHOWN_MS : 0 };
  redraw();
}

export function announcement() {
  const left = latest.until - performance.now();
  if (left <= 0) return null;
  redrawIn(left);
  const dismiss = button("×", () => showAnnouncement(""), {
    class: "icon",
    "aria-label": "Dismiss",
  });
  return h(
    "div.announcement",
    {},
    h("p", {}, h("strong", {}, "From the host: "), latest.text),
    dismiss,
  );
}
