// Which of the listed matches the big screen watches, and which of those it shows.

import { redraw } from "../ui/shell.js";
import { Panel } from "./panel.js";

const MOST_SHOWN = 4;
/** Rooms that are not shown are watched too, so that one is back as soon as its players are. */
const MOST_WATCHED = 16;
/** A room that is not shown is watched this long, while others wait to be. */
const WATCH_MS = 30_000;
/** A match keeps its place this long while others wait for one. A crowd's result does too. */
const TIME_SLICE_MS = 45_000;
/** Any other match keeps its place this long after it ends, or after everyone has gone offline. */
const LINGER_MS = 12_000;
/** At an alley, every phone may be locked between one ball and the next. */
const ALLEY_LINGER_MS = 600_000;

export class Rotation {
  /** @type {Panel[]} */
  shown = [];
  /** @type {Panel[]} */
  #watched = [];
  /** When each room was last live, and was last given a place or a connection.
   * @type {Map<string, {live: number, shown: number, watched: number}>} */
  #times = new Map();

  #most;

  /** @param {number} most This many are shown at once. */
  constructor(most = MOST_SHOWN) {
    this.#most = most;
  }

  /** @type {(playing: string[], token: string) => void} */
  update(playing, token) {
    const now = performance.now();
    const codes = [...new Set([...playing, ...this.shown.map(({ code }) => code)])];
    this.#times = new Map(codes.map((code) => [code, this.#timesOf(code)]));
    const queue = playing
      .filter((code) => !this.#watched.some((panel) => panel.code === code))
      .sort((a, b) => this.#timesOf(a).watched - this.#timesOf(b).watched);
    let lacking = this.#watched.length + queue.length - MOST_WATCHED;
    this.#watched = this.#watched.filter((panel) => {
      const isOld = now - panel.openedAt > WATCH_MS;
      const isSpare = !panel.isShown && (!playing.includes(panel.code) || (isOld && lacking > 0));
      if (!isSpare && !(panel.refusal && isOld)) return true;
      lacking--;
      panel.close();
      return false;
    });
    for (const code of queue.slice(0, MOST_WATCHED - this.#watched.length)) {
      this.#timesOf(code).watched = now;
      this.#watched.push(new Panel(code, token, () => this.#choose()));
    }
    this.#choose();
  }

  /** @param {string} code */
  #timesOf(code) {
    return this.#times.get(code) ?? { live: 0, shown: 0, watched: 0 };
  }

  /** A crowd's match needs the whole screen, and so keeps smaller ones off it. */
  #choose() {
    const now = performance.now();
    /** @param {Panel} panel */
    const times = (panel) => this.#timesOf(panel.code);
    const open = this.#watched.filter(({ refusal }) => !refusal);
    const candidates = open.filter((panel) => {
      if (panel.isLive) times(panel).live = now;
      return panel.isLive || (panel.isShown && now - times(panel).live < lingerMs(panel));
    });
    const crowds = candidates.filter(({ state }) => state?.isCrowd);
    const [wanted, most] = crowds.length ? [crowds, 1] : [candidates, this.#most];
    const waiting = wanted
      .filter(({ isShown }) => !isShown)
      .sort((a, b) => times(a).shown - times(b).shown);
    const kept = this.shown.filter((panel) => wanted.includes(panel)).slice(0, most);
    const added = waiting.splice(0, most - kept.length);
    /** @param {Panel} panel */
    const orNext = (panel) =>
      (now - times(panel).shown > TIME_SLICE_MS && waiting.shift()) || panel;
    // The newest result stays until another match needs the screen.
    const results = open
      .filter((panel) => panel.isShown && panel.state?.room.outcome)
      .sort((a, b) => times(b).live - times(a).live);
    this.shown = wanted.length ? [...kept.map(orNext), ...added] : results.slice(0, 1);
    for (const panel of this.#watched) {
      const isShown = this.shown.includes(panel);
      if (isShown && !panel.isShown) times(panel).shown = now;
      panel.isShown = isShown;
    }
    redraw();
  }
}

/** @param {Panel} panel */
function lingerMs({ state }) {
  if (state?.room.outcome) return state.isCrowd ? TIME_SLICE_MS : LINGER_MS;
  return state?.keepsScore ? ALLEY_LINGER_MS : LINGER_MS;
}
