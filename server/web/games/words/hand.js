// The tiles, and the word that is being spelled from them by tapping or typing.

import { button, form, withValue } from "../../ui/controls.js";
import { Cooldown } from "../../ui/cooldown.js";
import { h } from "../../ui/dom.js";
import { focusStart, notify, redraw } from "../../ui/shell.js";
import { plural } from "../../ui/text.js";
import { plain, valueOf, viewOf } from "./view.js";
/** @import { BoardContext } from "../types.js" */

const LONGEST = 12;
/** Someone whom the clock cut short has stopped typing that word after a gap this long. */
const TYPING_GAP_MS = 1000;

export class Hand {
  #round = 0;
  #finished = 0;
  /** The unused letters keep the order that the player gave them. @type {string[]} */
  #rack = [];
  #word = "";
  /** A refused word is put back for editing, but a new letter starts another. */
  #wasRefused = false;
  /** Remembering the tapped tiles tells two of the same letter apart. @type {number[]} */
  #tapped = [];
  #cooldown = new Cooldown();
  /** While this runs, what is typed is the rest of a word for the round before. */
  #lateTyping = new Cooldown();

  /** @param {Wire.WordsView} view */
  show(view) {
    const left = [...(view.letters ?? view.hand)];
    if (view.finished.length !== this.#finished && this.#word && !this.#wasRefused) {
      notify(tooLate(this.#word));
      this.#lateTyping.start(TYPING_GAP_MS);
    }
    if (view.finished.length !== this.#finished)
      [this.#finished, this.#word] = [view.finished.length, ""];
    if (view.round !== this.#round) {
      if (this.#round) this.#cooldown.start();
      [this.#round, this.#rack] = [view.round, []];
    }
    const kept = this.#rack.filter(
      (letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1),
    );
    this.#rack = [...kept, ...left];
  }

  /** @type {(key: string, context: BoardContext) => boolean} */
  onKey(key, context) {
    if (!context.state.ownTurn) return false;
    if (key === "Enter") this.#play(context);
    else if (key === "Backspace") this.#type(this.#word.slice(0, -1));
    else if (key === " ") this.#shuffle();
    else if (key === ".") this.#end(context);
    else if (/^[a-z]+$/.test(plain(key)) && key.length === 1) {
      this.#add(key);
      // Otherwise the Enter that ends the word would press whichever button has the focus.
      if (document.activeElement instanceof HTMLButtonElement) focusStart();
    } else return false;
    return true;
  }

  /** @param {string} word */
  #type(word) {
    if (this.#lateTyping.isRunning) {
      this.#lateTyping.start(TYPING_GAP_MS);
      return redraw();
    }
    [this.#word, this.#wasRefused] = [word.toLowerCase().slice(0, LONGEST), false];
    this.#tapped.length = Math.min(this.#tapped.length, word.length);
    redraw();
  }

  /** @type {(letter: string, tile?: number) => void} */
  #add(letter, tile = -1) {
    this.#type((this.#wasRefused ? "" : this.#word) + letter);
    this.#tapped[this.#word.length - 1] = tile;
  }

  #shuffle() {
    const order = this.#rack.map((letter) => ({ letter, place: Math.random() }));
    this.#rack = order.sort((a, b) => a.place - b.place).map(({ letter }) => letter);
    redraw();
  }

  /** @param {BoardContext} context */
  async #play({ send }) {
    const [word, finished] = [this.#word.trim(), this.#finished];
    if (!word) return;
    this.#type("");
    const isInTime = () => this.#finished === finished;
    if (await send((state) => (isInTime() ? state.play({ word }) : null))) return;
    if (!isInTime()) return notify(tooLate(word));
    if (this.#word) return;
    this.#type(word);
    this.#wasRefused = true;
  }

  /** A second tap must not end the next round's hand. @param {BoardContext} context */
  #end({ send }) {
    const round = this.#round;
    if (this.#cooldown.isRunning) return;
    send((state) => (viewOf(state).round === round ? state.play({ done: true }) : null));
  }

  /** Returns the tile of each letter of the word, or -1 where none is left. */
  #tiles() {
    /** @type {number[]} */
    const used = [];
    for (const letter of plain(this.#word)) {
      /** @param {number} tile */
      const fits = (tile) => this.#rack[tile] === letter && !used.includes(tile);
      used.push([this.#tapped[used.length], ...this.#rack.keys()].find(fits) ?? -1);
    }
    return used;
  }

  /** @param {BoardContext} context */
  view(context) {
    const { state } = context;
    const view = viewOf(state);
    const [used, off] = [this.#tiles(), !state.ownTurn];
    /** @type {(letter: string, tile: number) => import("../../ui/dom.js").VNode} */
    const tile = (letter, tile) => {
      const at = this.#wasRefused ? -1 : used.indexOf(tile);
      const tap = () =>
        at < 0
          ? this.#add(letter, tile)
          : this.#type(plain(this.#word).slice(0, at) + plain(this.#word).slice(at + 1));
      const label = `${letter}, ${plural(valueOf(view, letter), "point")}`;
      return button(
        [
          h("b", { "aria-hidden": true }, letter),
          h("small", { "aria-hidden": true }, valueOf(view, letter)),
          h("span.visually-hidden", label),
        ],
        tap,
        {
          class: "letter",
          off,
          "aria-pressed": at >= 0,
        },
      );
    };
    // The halves lie side by side if they fit, so that no row is left with a tile or two.
    const [tiles, half] = [this.#rack.map(tile), Math.ceil(this.#rack.length / 2)];
    const rack = h(
      "div.rack",
      { role: "group", "aria-label": "Letters", class: view.hand.length > 8 && "many" },
      h("div", tiles.slice(0, half)),
      h("div", tiles.slice(half)),
    );
    if (!view.words) return h("div.hand", rack);

    const input = h("input", {
      "aria-label": "Your word",
      placeholder: off ? "Your hand is over" : "Tap or type a word",
      readonly: off,
      class: this.#word.length > 7 && "long",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      value: this.#word,
      oninput: withValue((word) => this.#type(word)),
      onkeydown: (event) =>
        [" ", "."].includes(event.key) && this.onKey(event.key, context)
          ? event.preventDefault()
          : undefined,
    });
    const erase = button("⌫", () => this.#type(this.#word.slice(0, -1)), {
      off,
      "aria-label": "Delete a letter",
    });
    const played = view.words.map(({ word, score }) => h("li.inline", word, h("strong", score)));
    return form(
      () => void this.#play(context),
      { class: "hand" },
      h("div.inline", input, erase),
      h("p.sum.secondary", this.#scoreHint(view, used, state.own[0]?.index)),
      rack,
      h(
        "div.buttons",
        button("Shuffle", () => this.#shuffle(), { off }),
        h("button.primary", { "aria-disabled": off || null }, "Play word"),
        button("End hand", () => this.#end(context), { off: off || this.#cooldown.isRunning }),
      ),
      h("ul.played.wrap", { "aria-label": "Your words" }, played),
    );
  }

  /** @type {(view: Wire.WordsView, used: number[], seat: number) => string} */
  #scoreHint(view, used, seat) {
    const letters = [...plain(this.#word)];
    const missing = letters[used.indexOf(-1)];
    if (missing) {
      return `You have no ${view.letters?.includes(missing) ? "other " : ""}${missing.toUpperCase()}`;
    }
    const sum = letters.reduce((sum, letter) => sum + valueOf(view, letter), 0);
    const bonus = letters.length === view.hand.length ? ` + ${view.bonus}` : "";
    return letters.length
      ? `${sum} × ${plural(letters.length, "letter")}${bonus}`
      : `${lastRound(view, seat)}Your total: ${view.running_total}`;
  }
}

/** @param {string} word */
const tooLate = (word) => `The round ended before “${word}” was played.`;

/** With a clock and no pause, the reveal is under the new hand, perhaps out of sight.
 * @type {(view: Wire.WordsView, seat: number) => string} */
function lastRound({ finished, words }, seat) {
  const round = finished.at(-1);
  return round && round.plays.length > 1 && !words?.length
    ? `Last round ${round.plays[seat]?.score} of ${round.best.score} · `
    : "";
}
