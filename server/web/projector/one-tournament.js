// The big screen of a tournament: its QR code and who has come, then its table or bracket beside live
// matches, and then a podium.

import { podium } from "../games/names.js";
import { clock } from "../room/status.js";
import { pairingNote } from "../tournament/pairings.js";
import { TournamentState, pointsText } from "../tournament/state.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { redraw } from "../ui/shell.js";
import { api } from "../wire/api.js";
import { bracket } from "./bracket.js";
import { arrivals, gathering } from "./gathering.js";
import { Rotation } from "./rotation.js";
import { bigTable, pageNow } from "./table.js";

const MATCHES_SHOWN = 2;
/** Beside the table there is room for this many pairings in words. */
const PAIRINGS_LISTED = 8;

export class OneTournament {
  #state;
  #token;
  #invitation = new Invitation("/");
  #invited = "";
  #rotation = new Rotation(MATCHES_SHOWN);
  /** A bracket needs the earlier rounds, which are fetched whenever `key` changes.
   * @type {{key: string, pairings: Wire.Pairing[]}} */
  #record = { key: "", pairings: [] };

  /** @param {Wire.TournamentMessage} message @param {string} token */
  constructor(message, token) {
    this.#state = new TournamentState(message);
    this.#token = token;
  }

  /** @param {Wire.Message} message */
  onMessage(message) {
    if (message.type === "welcome") [this.#token, this.#invited] = [message.token, ""];
    if (message.type !== "tournament") return;
    this.#state = new TournamentState(message);
    if (this.#invited !== message.code)
      this.#invitation = new Invitation(`/t/${(this.#invited = message.code)}`);
    this.tick();
  }

  tick() {
    const { wire, open, present } = this.#state;
    const live = open
      .filter(({ playing, hidden }) => playing && !hidden)
      .slice(0, 2 * MATCHES_SHOWN);
    this.#rotation.update(
      live.map(({ room }) => room ?? ""),
      this.#token,
    );
    const key =
      wire.format === "knockout" && wire.round > 1
        ? String([wire.code, present.map((it) => it.entrants)])
        : "";
    if (key !== this.#record.key) this.#fetchRecord(key);
  }

  /** @param {string} key */
  async #fetchRecord(key) {
    const record = (this.#record = { key, pairings: key ? this.#record.pairings : [] });
    /** @type {Wire.TournamentMessage | null} */
    const answer = key ? await api(`tournaments/${this.#state.wire.code}`).catch(() => null) : null;
    if (answer) record.pairings = answer.pairings;
    else record.key = "";
    redraw();
  }

  view() {
    const state = this.#state;
    const { title, code, phase, entrants, overall, format, open } = state.wire;
    const about = `${state.game.title} · ${state.format.title}`;
    if (phase === "waiting") {
      const table =
        overall &&
        h(
          "section.arrivals.so-far",
          h("h2", `Overall so far. Next: ${about}`),
          bigTable("Overall", overall),
        );
      return gathering(
        title,
        "Scan to enter",
        code,
        this.#invitation,
        table || arrivals(state.headline, about, entrants),
      );
    }
    const isOver = phase === "finished";
    const aside = isOver
      ? state.endsEvening && `${title}: ${state.winners(entrants)}`
      : open && `Enter at ${this.#invitation.address}`;
    const rows = (state.endsEvening && overall) || entrants;
    const hasPoints = rows === overall || format !== "knockout";
    const result = (/** @type {Wire.Entrant} */ row) => ({
      ...row,
      place: row.rank,
      result: hasPoints ? pointsText(row.points) : "",
    });
    return h(
      "div.standing",
      h(
        "header",
        h("h1", state.headline),
        clock({ msLeft: state.msLeft, isPaused: true }),
        h("p.name.long", h("span", aside || title)),
      ),
      hasPoints
        ? bigTable(state.endsEvening ? "Overall" : "Table", rows)
        : bracket(state, this.#record.pairings),
      isOver ? h("div.closing", state.wire.round > 0 && podium(rows.map(result))) : this.#matches(),
    );
  }

  /** Shows live matches while any can be watched, and otherwise says who plays whom. */
  #matches() {
    const state = this.#state;
    const { upcoming, format } = state.wire;
    const panels = this.#rotation.shown.filter((panel) =>
      state.present.some(({ room }) => room === panel.state?.room.code),
    );
    if (state.open.some(({ playing, hidden }) => playing && !hidden) && panels.length)
      return h(
        "div.live",
        h(
          "div.panels",
          panels.map((panel) => panel.view()),
        ),
        h("p.late", state.awaited),
      );
    const separator = format === "heats" ? ", " : " v ";
    const who = (/** @type {string[]} */ ids) =>
      ids.length > 4 ? state.names(ids) : ids.map((id) => state.name(id)).join(separator);
    const lines = upcoming
      ? upcoming.map((entrants) => [
          who(entrants),
          entrants.length < 2 && format !== "heats" && "Sits out",
        ])
      : state.open.map((pairing) => [who(pairing.entrants), pairingNote(state, pairing)]);
    const most = upcoming && format !== "heats" ? 2 * PAIRINGS_LISTED : PAIRINGS_LISTED;
    const shown = lines.slice(most * pageNow(Math.ceil(lines.length / most) || 1)).slice(0, most);
    return h(
      "ul.fixtures",
      { "aria-label": "Pairings", class: upcoming && format !== "heats" && "short" },
      shown.map(([names, note]) => h("li", h("b", names), note && h("span", note))),
    );
  }
}
