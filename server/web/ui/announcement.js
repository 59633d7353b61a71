// The banners over any page: the host's latest announcement, and being offline.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { isBefore, redraw } from "./shell.js";

/** It expires, since nobody is at the big screen to dismiss it. */
const SHOWN_MS = 60_000;

let latest = { text: "", until: 0 };

/** @param {string} text */
export function showAnnouncement(text) {
  latest = { text, until: text ? performance.now() + SHOWN_MS : 0 };
  redraw();
}

export function announcement() {
  if (!isBefore(latest.until)) return null;
  const dismiss = button("×", () => showAnnouncement(""), {
    class: "icon",
    "aria-label": "Dismiss",
  });
  return h("div.announcement", h("p", h("strong", "From the host: "), latest.text), dismiss);
}

/** @param {string} status */
export const offlineBanner = (status) =>
  status === "offline" && h("p.offline", "Offline. Reconnecting…");
