// What a tournament's menus offer: the host's orders, and withdrawing.

import { openAccount } from "../account/account.js";
import { offerScreen } from "../room/actions.js";
import { chooseBot, field, openChoices, stackedForm } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/shell.js";
import { openNewTournament } from "./new-tournament.js";
import { saveTable } from "./table.js";
/** @import { User } from "../account/user.js" */
/** @import { Choice } from "../ui/controls.js" */
/** @import { TournamentState } from "./state.js" */

export class Orders {
  #user;
  #state;
  #done;

  /** @param {User} user @param {TournamentState} state @param {() => unknown} done It follows each order. */
  constructor(user, state, done) {
    this.#user = user;
    this.#state = state;
    this.#done = done;
  }

  /** @param {Wire.DirectRequest["order"]} order */
  async #give(order) {
    const reply = await this.#user.ask({
      type: "direct",
      tournament: this.#state.wire.code,
      order,
    });
    this.#done();
    return reply;
  }

  /** Returns what the tournament is waiting for this person to do, if anything. @returns {Choice} */
  nextStep() {
    const { wire, own, isOwner } = this.#state;
    if (isOwner && wire.phase === "waiting")
      return (
        !wire.queued && wire.entrants.length > 1 && ["Start", () => this.#give({ do: "start" })]
      );
    if (isOwner && wire.paused) return ["Go on", () => this.#give({ do: "pause", paused: false })];
    if (wire.phase === "finished")
      return isOwner && !wire.next && ["Next game", () => this.#addGame()];
    if (own?.withdrawn && !own.knocked_out && !own.removed)
      return ["Come back", () => this.#enter()];
    return !own && !isOwner && Boolean(wire.open) && ["Enter", () => this.#enter()];
  }

  /** These are the host's choices while people gather. @returns {Choice[]} */
  preparations() {
    const { wire, game, isOwner } = this.#state;
    const takesBots = game.bots && !game.keepsScore?.(wire.options ?? {});
    return [
      isOwner &&
        takesBots &&
        Boolean(wire.open) && [
          "Add a bot",
          () => chooseBot((bot) => this.#give({ do: "add_bot", bot })),
        ],
      isOwner && ["Show on a big screen", () => offerScreen(wire)],
      isOwner && ["Add a game after this", () => this.#addGame()],
    ];
  }

  openMenu() {
    const { wire, own, isOwner } = this.#state;
    const isOn = wire.phase !== "finished";
    const withdraw = () => this.#user.ask({ type: "leave_tournament", tournament: wire.code });
    openChoices("Menu", [
      ...this.preparations(),
      isOwner &&
        wire.phase === "playing" &&
        !wire.paused && [
          "Pause before the next round",
          () => this.#give({ do: "pause", paused: true }),
        ],
      isOwner && !own && Boolean(wire.open) && ["Enter it yourself", () => this.#enter()],
      wire.round > 0 && ["Save the table as CSV", () => saveTable(this.#state)],
      Boolean(this.#user.player) && ["Change your name", () => openAccount(this.#user)],
      isOn &&
        own?.withdrawn !== true &&
        Boolean(own) && [
          "Withdraw",
          () => confirm("Withdraw, and forfeit any open match?", "withdraw", withdraw),
        ],
      isOn &&
        isOwner && [
          "End the tournament",
          () =>
            confirm("End it with the table as it stands?", "end it", () =>
              this.#give({ do: "end" }),
            ),
        ],
    ]);
  }

  /** @param {string} entrant */
  remove(entrant) {
    const question = `Remove ${this.#state.name(entrant)}? They cannot come back.`;
    confirm(question, "remove them", () => this.#give({ do: "remove", entrant }));
  }

  /** @param {Wire.Pairing} pairing */
  setResult({ id: pairing, entrants, scores, playing }) {
    const names = entrants.map((id) => this.#state.name(id));
    const title = playing ? "Stop this match, and set its result" : "Set the result";
    const set = (/** @type {number[]} */ places) => () =>
      this.#give({ do: "set_result", pairing, places });
    if (this.#state.wire.format !== "heats")
      return openChoices(title, [
        [`${names[0]} wins`, set([1, 2])],
        [`${names[1]} wins`, set([2, 1])],
        ["A draw", set([1, 1])],
        ["Neither came", set([2, 2])],
      ]);
    /** @param {Record<string, string>} fields */
    const save = async (fields) =>
      (await this.#give({
        do: "set_result",
        pairing,
        scores: entrants.map((id) => Number(fields[id])),
      })) && closeDialog();
    const fields = entrants.map((name, seat) =>
      field(names[seat], {
        name,
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: (this.#state.game.topScore ?? 1e5) * this.#state.wire.matches,
        initial: scores?.[seat],
      }),
    );
    openDialog(title, () => stackedForm({ verb: "Save the scores" }, save, fields));
  }

  #enter() {
    return this.#user.ask({ type: "join_tournament", tournament: this.#state.wire.code });
  }

  #addGame() {
    openNewTournament(this.#user, this.#state);
  }
}

/** The harmless answer comes first. @type {(question: string, deed: string, act: () => unknown) => void} */
const confirm = (question, deed, act) =>
  openChoices(question, [
    ["No", () => {}],
    [`Yes, ${deed}`, act],
  ]);
