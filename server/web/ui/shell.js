// This folder has what all pages share: the virtual DOM, controls, navigation and styles. This file
// redraws the page, with its one dialog, its notices and its narration for screen readers.

import { h, render } from "./dom.js";
import { guardTaps, watchTaps } from "./taps.js";
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Page
 * @property {() => Child} view
 * @property {(message: Wire.Message) => void} [onMessage]
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {() => void} [close]
 */

const NOTICE_MS = 5000;
const NARRATION_KEPT = 12;

/** @type {() => Child} */
let page = () => null;
/** @type {{title: string, view: () => Child} | null} */
let dialog = null;
/** @type {{text: string, until: number, style?: string} | null} */
let notice = null;
let isScheduled = false;
let wantsFrame = false;
let scheduled = { at: Infinity, timer: 0 };

/** @param {() => Child} view */
export function mount(view) {
  page = view;
  addEventListener("resize", redraw);
  watchTaps();
  // A held Enter would press a button over and over.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  redraw();
}

/** Draws once the running code has finished, however often it is called until then. */
export function redraw() {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    const root = document.getElementById("app");
    const focused = document.activeElement;
    if (root) render(root, [h("div", page()), dialog ? dialogView(dialog) : noticeView()]);
    if (!focused?.isConnected && document.activeElement === document.body) focusStart();
    guardTaps();
  });
}

/** Puts the focus where a page begins. */
export function focusStart() {
  const start = document.querySelector("[data-start]");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}

/** A view that changes with time must call this each time that it is drawn.
 * @param {number} ms */
export function redrawIn(ms) {
  const at = performance.now() + ms;
  if (at >= scheduled.at) return;
  clearTimeout(scheduled.timer);
  const fire = () => {
    scheduled.at = Infinity;
    redraw();
  };
  scheduled = { at, timer: setTimeout(fire, ms) };
}

/** An animation must call this each time that it is drawn. All of them share one redraw. */
export function redrawNextFrame() {
  if (wantsFrame) return;
  wantsFrame = true;
  requestAnimationFrame(() => {
    wantsFrame = false;
    redraw();
  });
}

/** Says if a time is yet to come, and if so redraws when it does. @param {number} deadline */
export function isBefore(deadline) {
  const left = deadline - performance.now();
  if (left > 0) redrawIn(left);
  return left > 0;
}

/** Shows a sentence for a few seconds. @param {string} text */
export function notify(text) {
  notice = { text, until: performance.now() + NOTICE_MS };
  redraw();
}

/** Shows the start of what someone else said, unless it would hide a dialog or the page's own notice.
 * @type {(text: string, isFromOwner: boolean) => void} */
export function notifyOfChat(text, isFromOwner) {
  const now = performance.now();
  if (dialog || (notice && !notice.style && now < notice.until)) return narrate(text);
  notice = { text, until: now + NOTICE_MS, style: isFromOwner ? "said from-owner" : "said" };
  redraw();
}

export function clearNotice() {
  notice = null;
  redraw();
}

/** Tells a screen reader what others can see. @param {string} text */
export function narrate(text) {
  const log = document.getElementById("narration");
  if (!log || !text) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > NARRATION_KEPT) log.firstChild?.remove();
}

/** The narration of one page would mislead someone who reads through the next. */
export function clearNarration() {
  document.getElementById("narration")?.replaceChildren();
}

/** @type {(title: string, view: () => Child) => void} */
export function openDialog(title, view) {
  closeDialog();
  [dialog, notice] = [{ title, view }, null];
}

/** @param {() => Child} view */
export const isInDialog = (view) => dialog?.view === view;

export function closeDialog() {
  // Closing it, rather than only removing it, gives the focus back to where it was.
  document.querySelector("dialog")?.close();
  dialog = null;
  redraw();
}

/** A game gets only the keys that no dialog, control or shortcut wants. @param {KeyboardEvent} event */
export function isGameKey(event) {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "range";
  const isOnControl = event.target instanceof Element && event.target.matches("button, a");
  const presses = isOnControl && [" ", "Enter"].includes(event.key);
  return !(dialog || isTyping || presses || event.ctrlKey || event.metaKey || event.altKey);
}

function noticeView() {
  const text =
    notice &&
    isBefore(notice.until) &&
    h("p", { key: notice.until, class: notice.style }, h("span", notice.text));
  return h("div.notices", { role: "status" }, text);
}

/** @param {{title: string, view: () => Child}} shown */
function dialogView({ title, view }) {
  return h(
    "dialog",
    {
      key: title,
      "aria-labelledby": "dialog-title",
      ref: (element) =>
        element instanceof HTMLDialogElement && !element.open && element.showModal(),
      oncancel: closeDialog,
      onmousedown: (event) => event.target === event.currentTarget && closeDialog(),
    },
    h(
      "div.dialog",
      h("h2", { id: "dialog-title" }, title),
      h("div.stack", view()),
      h("button.icon.close", { "aria-label": "Close", onclick: closeDialog }, "×"),
      noticeView(),
    ),
  );
}
