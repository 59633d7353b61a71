// The banners above any page: the host's latest announcement, news that must not be missed, and
// being offline.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { isBefore, redraw } from "./shell.js";
/** @import { Child } from "./dom.js" */

/** It expires, since nobody is at the big screen to dismiss it. */
const SHOWN_MS = 60_000;

let latest = { text: "", until: 0 };
let news = "";

/** @param {string} text */
export function showAnnouncement(text) {
  latest = { text, until: text ? performance.now() + SHOWN_MS : 0 };
  redraw();
}

/** Shows a sentence until it is dismissed, since its reader may not be looking. @param {string} text */
export function showNews(text) {
  news = text;
  redraw();
}

/** @type {(dismiss: () => void, ...text: Child[]) => Child} */
const banner = (dismiss, ...text) =>
  h(
    "div.announcement",
    h("p", ...text),
    button("×", dismiss, { class: "icon", "aria-label": "Dismiss" }),
  );

export const announcement = () =>
  isBefore(latest.until) &&
  banner(() => showAnnouncement(""), h("strong", "From the host: "), latest.text);

export const newsBanner = () => news !== "" && banner(() => showNews(""), news);

/** @param {{status: string, problem: string} | null} client */
export function offlineBanner(client) {
  const text = client?.problem || (client?.status === "offline" && "Offline. Reconnecting…");
  return text && h("p.offline", text);
}
