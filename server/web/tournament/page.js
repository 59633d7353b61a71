// A tournament's page. By its code it is live, and by its id it is the record of one from history.

import { handleError } from "../records/layout.js";
import { clock } from "../room/status.js";
import { button, topBar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { narrate, openDialog, redraw } from "../ui/shell.js";
import { errorPage, loadingPage } from "../ui/splash.js";
import { joined } from "../ui/text.js";
import { api } from "../wire/api.js";
import { lengthOf } from "./formats.js";
import { Orders } from "./orders.js";
import { roundCard } from "./pairings.js";
import { TournamentState } from "./state.js";
import { tableCard } from "./table.js";
/** @import { User } from "../account/user.js" */
/** @import { Guide } from "./guide.js" */

/** A list has this many rows until more are asked for. */
const ROWS_SHOWN = 32;

export class TournamentPage {
  #user;
  #guide;
  #name;
  /** It has the pairings of every round, once they have been asked for. @type {Wire.TournamentMessage | null} */
  #record = null;
  #problem = "";
  #most = ROWS_SHOWN;
  #headline = "";
  /** @type {{code: string, invitation: Invitation} | null} */
  #shared = null;

  /** @param {User} user @param {string} name @param {Guide} [guide] A record has none. */
  constructor(user, name, guide) {
    this.#user = user;
    this.#name = name;
    this.#guide = guide;
    if (!guide) this.#fetch(name);
    else
      guide.follow(name, location.search !== "?watch").then((refusal = "") => {
        [this.#problem, this.#name] = [refusal, ""];
        this.#noteState();
      });
  }

  /** @param {Wire.Message} message */
  onMessage(message) {
    if (message.type === "tournament" && !this.#name) this.#noteState();
  }

  #noteState() {
    const state = this.#state;
    redraw();
    if (!state) return;
    const { code, phase, round } = state.wire;
    if (location.pathname.startsWith("/t/"))
      history.replaceState(history.state, "", `/t/${code}${location.search}`);
    if (this.#record?.code !== code) this.#record = null;
    if (this.#record ? this.#record.round !== round : phase === "finished") this.#fetch(code);
    if (this.#headline !== (this.#headline = state.headline.split(":")[0]))
      narrate(joined([state.headline, state.prospects], ". "));
  }

  /** @param {string} name */
  async #fetch(name) {
    try {
      this.#record = await api(`tournaments/${name}`);
    } catch (error) {
      if (!this.#guide) this.#problem = handleError(error);
    }
    redraw();
  }

  get #state() {
    if (this.#guide) return this.#name || this.#problem ? null : this.#guide.state;
    return this.#record && new TournamentState(this.#record, this.#user.player);
  }

  view() {
    const state = this.#state;
    if (!state) return (this.#problem ? errorPage(this.#problem) : loadingPage).view();
    const { wire } = state;
    document.title = `${wire.title} ${wire.code} · Turnhall`;
    const orders = new Orders(this.#user, state, () => this.#record && this.#fetch(wire.code));
    const share = () => openDialog("Invite someone", () => this.#share(wire.code));
    /** @type {import("../ui/controls.js").Choice} */
    const step = wire.your_room
      ? ["Play", () => this.#guide?.goToMatch()]
      : Boolean(this.#guide) && orders.nextStep();
    return [
      topBar(
        h(
          "a.icon",
          {
            href: this.#guide ? "/" : "/tournaments",
            "aria-label": this.#guide ? "Lobby" : "Tournaments",
          },
          "‹",
        ),
        wire.title,
        button(h("span.ellipsis", wire.private ? "Invite" : wire.code), share, {
          class: "room-code",
          "aria-label": `Invite someone to tournament ${wire.code}`,
        }),
        button("☰", () => orders.openMenu(), { class: "icon", "aria-label": "Menu" }),
      ),
      h(
        "main.page.tournament",
        h(
          "div.status.wraps",
          { class: wire.phase === "finished" ? "over" : "own" },
          h("p", h("strong", state.headline), h("span", this.#guide && state.prospects)),
          clock({ msLeft: state.msLeft, isPaused: true }),
          step && button(step[0], step[1], { class: "primary" }),
        ),
        h(
          "div.stack",
          { class: wire.phase === "finished" && "last" },
          wire.round ? this.#rounds(state, orders) : this.#gathering(state, orders),
        ),
        h("div.stack", this.#tables(state, orders)),
      ),
    ];
  }

  /** @param {string} code */
  #share(code) {
    if (this.#shared?.code !== code)
      this.#shared = { code, invitation: new Invitation(`/t/${code}`) };
    const { invitation } = this.#shared;
    return [
      h("p.code", code.replace(/.{4}(?=.{2})/g, "$& ")),
      invitation.qr(),
      invitation.linkField(),
    ];
  }

  /** @type {(state: TournamentState, orders: Orders) => import("../ui/dom.js").Child} */
  #gathering({ wire, game, format, isOwner }, orders) {
    return (
      wire.phase === "waiting" &&
      h(
        "section.card.stack.invitation",
        h("h2", `${game.title} · ${format.title}`),
        h(
          "p",
          joined(
            [
              format.about,
              wire.entrants.length > 1 && `${lengthOf(game, wire)}.`,
              wire.next && "Another game follows it.",
            ],
            " ",
          ),
        ),
        isOwner && this.#share(wire.code),
        h(
          "div.wrap",
          orders.preparations().map((choice) => choice && button(...choice)),
        ),
      )
    );
  }

  #more() {
    const showMore = () => {
      this.#most *= 4;
      redraw();
    };
    return button("Show more", showMore, { class: "text-button" });
  }

  /** @type {(state: TournamentState, orders: Orders) => import("../ui/dom.js").Child} */
  #rounds(state, orders) {
    const { code, round } = state.wire;
    const options = {
      most: this.#most,
      more: this.#more(),
      watch: (/** @type {string} */ room) => this.#user.enter({ type: "watch", room }),
      correct: state.isOwner ? orders.setResult.bind(orders) : undefined,
    };
    const rounds = new Map([[round, state.present]]);
    for (const pairing of this.#record?.pairings.filter((it) => it.round < round) ?? [])
      rounds.get(pairing.round)?.push(pairing) ?? rounds.set(pairing.round, [pairing]);
    const cards = [...rounds].sort(([a], [b]) => b - a).filter(([, pairings]) => pairings.length);
    return [
      ...cards.map(([, pairings]) => roundCard(state, pairings, options)),
      round > 1 && !this.#record && button("Show the earlier rounds", () => this.#fetch(code)),
    ];
  }

  /** @type {(state: TournamentState, orders: Orders) => import("../ui/dom.js").Child} */
  #tables(state, orders) {
    const { entrants, overall, round, phase } = state.wire;
    const common = { most: this.#most, more: this.#more() };
    const remove = state.isOwner && phase !== "finished" ? orders.remove.bind(orders) : undefined;
    const tables = [
      tableCard(state, { ...common, title: round ? "Table" : "Entrants", rows: entrants, remove }),
      overall && tableCard(state, { ...common, title: "Overall", rows: overall }),
    ];
    return phase === "playing" ? tables : tables.reverse();
  }
}
