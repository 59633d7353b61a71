// Keeps each entry with the ball that its maker was looking at, when several phones share one sheet.

import { Cooldown } from "../../ui/cooldown.js";
import { notify } from "../../ui/shell.js";
import { describeMove, notation, scorerName, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

/** A finger that lands this soon after someone else's entry was aimed at the sheet before it. */
const REACTION_MS = 1000;

/** @param {RoomState} state */
const positionOf = (state) =>
  JSON.stringify([
    viewOf(state).up,
    viewOf(state)
      .sheets.map(({ frames }) => frames.map(notation).join())
      .filter(Boolean),
  ]);

export class Entries {
  /** This says who last got in first. It is a new object each time. */
  #news = { text: "" };
  #reaction = new Cooldown();
  /** The key that was tapped last takes no second tap until its effect has been seen. */
  #tapped = "";
  #doubleTap = new Cooldown();

  /** @type {(state: RoomState, before: RoomState) => void} */
  show(state, before) {
    if (positionOf(state) === positionOf(before)) return;
    const { changed_by } = viewOf(state);
    if (changed_by !== undefined && state.holds(changed_by)) return this.#doubleTap.start();
    const move = describeMove(before, state);
    if (!move) return;
    this.#news = {
      text: `Not entered. ${scorerName(state, changed_by) || "Someone"} was first: ${move}`,
    };
    this.#reaction.start(REACTION_MS);
  }

  /** Says if someone else has only just changed the sheet. */
  get isFresh() {
    return this.#reaction.isRunning;
  }

  /** Tells the player why what they began was dropped, if someone else's entry is the cause. */
  explain() {
    if (this.isFresh) notify(this.#news.text);
  }

  /** Gives what a tap on a key does, and whether the key is off for now.
   * @type {(context: BoardContext, name: string, act: () => void) => [act: () => void, off: boolean]} */
  key({ isBusy }, name, act) {
    const tap = () => {
      this.#tapped = name;
      this.#doubleTap.start();
      act();
    };
    return [tap, isBusy || (this.#tapped === name && this.#doubleTap.isRunning)];
  }

  /** What is typed ahead is read against the sheet as it is when sent, unless others have changed it.
   * @type {(context: BoardContext, build: (state: RoomState) => Wire.Request | null) => void} */
  send({ send }, build) {
    const news = this.#news;
    if (this.isFresh) return notify(news.text);
    send((state) => {
      if (this.#news === news) return build(state);
      notify(this.#news.text);
      return null;
    });
  }
}
