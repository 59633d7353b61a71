// The desk's tab of rooms and tournaments, private ones too.

import { gameNamed } from "../games/games.js";
import { FORMATS } from "../tournament/formats.js";
import { button, openChoices } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/shell.js";
import { loading } from "../ui/splash.js";
import { joined, nameList, plural } from "../ui/text.js";
import { admin, orNotice } from "./admin.js";
import { LiveList } from "./list.js";
/** @import { Overview } from "./admin.js" */

/** @typedef {{rooms: Wire.RoomListing[], tournaments?: Wire.TournamentListing[], next?: string}} Page */

export class Rooms {
  /** @type {LiveList<Page>} */
  #list = new LiveList();
  #joining;
  #refresh;

  /** @param {import("./joining.js").Joining} joining @param {() => unknown} refresh */
  constructor(joining, refresh) {
    this.#joining = joining;
    this.#refresh = refresh;
  }

  refresh = () => this.#list.read({ type: "rooms" });

  /** @param {Overview} overview */
  view(overview) {
    const pages = this.#list.pages;
    if (!pages) return [loading()];
    const tournaments = (pages[0].tournaments ?? []).map((it) => {
      const facts = [it.code, FORMATS[it.format].title, plural(it.entrants, "entrant"), it.phase];
      const end = () =>
        this.#close(it.code, `End ${it.title} with its table as it stands?`, "End it");
      return this.#row(overview, it.title, facts, `/t/${it.code}?watch`, it.code, ["End", end]);
    });
    const rooms = pages
      .flatMap((page) => page.rooms)
      .map(({ code, game, phase, names }) => {
        const who = nameList(names) || (phase === "waiting" ? "Nobody yet" : "Everyone has left");
        const loss = phase === "playing" ? "Its match is abandoned" : "Everyone is put out";
        const close = () => this.#close(code, `Close ${code} (${who})? ${loss}.`, "Close the room");
        const facts = [code, gameNamed(game).title, phase];
        return this.#row(overview, who, facts, `/r/${code}?watch`, code, ["Close", close]);
      });
    return [
      h("h2", "Tournaments"),
      tournaments.length ? h("ul.entries", tournaments) : h("p.empty", "No tournament is on."),
      h("div", this.#joining.linkTo(overview, "Earlier tournaments", "/tournaments")),
      h("h2", "Rooms"),
      rooms.length ? h("ul.entries", rooms) : h("p.empty", "No room is open."),
      this.#list.moreButton(this.#refresh),
    ];
  }

  /** @type {(overview: Overview, title: string, facts: string[], path: string, code: string,
   *   close: [verb: string, act: () => void]) => import("../ui/dom.js").VNode} */
  #row(overview, title, facts, path, code, [verb, act]) {
    /** @type {(label: string, to: string) => import("../ui/dom.js").Child} */
    const link = (label, to) =>
      this.#joining.linkTo(overview, label, to, { "aria-label": `${label} ${code}` });
    return h(
      "li.card",
      { key: code },
      h("div", h("strong.ellipsis", title), h("span.secondary", joined(facts))),
      h(
        "div.inline",
        link("Open", path),
        link("Project", `/screen/${code}`),
        button(verb, act, { "aria-label": `${verb} ${code}` }),
      ),
    );
  }

  /** @type {(room: string, question: string, verb: string) => void} */
  #close(room, question, verb) {
    const close = async () => {
      if (await orNotice(admin({ type: "close", room }))) notify(`${room} is closed.`);
      this.#refresh();
    };
    openChoices(question, [[verb, close]]);
  }
}
