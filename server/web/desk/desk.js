// This folder is the host's desk at `/host`. This file lets the host in, and keeps the tab that is shown
// up to date.

import { games, loadGames } from "../games/games.js";
import { tabs } from "../records/layout.js";
import { button, field, openPrompt, stackedForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { followLink } from "../ui/navigation.js";
import { closeDialog, notify, redraw } from "../ui/shell.js";
import { loading, splash } from "../ui/splash.js";
import { setPassword } from "../wire/api.js";
import { admin, hasSession, openSession, orNotice, reasonFor } from "./admin.js";
import { Joining } from "./joining.js";
import { Players } from "./players.js";
import { Rooms } from "./rooms.js";
/** @import { Overview } from "./admin.js" */

const REFRESH_MS = 3000;

export class Desk {
  /** @type {Overview | null} */
  #overview = null;
  /** Why the last refresh failed, or why the desk is locked. */
  #problem = "";
  #isOpening = false;
  #timer = 0;
  #joining = new Joining();
  #tabs = /** @type {const} */ ([
    ["Joining", "/host", this.#joining],
    ["Rooms", "/host/rooms", new Rooms(this.#joining, () => this.#refresh())],
    ["Players", "/host/players", new Players(() => this.#refresh())],
  ]);

  /** @param {string | null} key */
  constructor(key) {
    document.title = "Host's desk · Turnhall";
    addEventListener("click", followLink);
    addEventListener("popstate", () => this.#refresh());
    addEventListener("visibilitychange", () => this.#refresh());
    if (key) this.#open(key);
    else this.#refresh();
  }

  get #tab() {
    return this.#tabs.find(([, path]) => path === location.pathname) ?? this.#tabs[0];
  }

  /** A link that has been used still leads to the desk in the browser that used it.
   * @param {string} key */
  async #open(key) {
    this.#isOpening = true;
    this.#problem = await openSession(key).then(() => "", reasonFor);
    this.#isOpening = false;
    await this.#refresh();
  }

  async #refresh() {
    redraw();
    if (!hasSession() || (document.hidden && this.#overview)) return;
    try {
      this.#overview = /** @type {Overview} */ (await admin({ type: "overview" }));
      // The pages that the host opens from here need the players' password too.
      if (this.#overview.password) setPassword(this.#overview.password);
      if (!games.length) await loadGames();
      await this.#tab[2].refresh();
      this.#problem = "";
    } catch (error) {
      this.#problem = hasSession() ? reasonFor(error) : "This browser's time at the desk is over.";
      if (!hasSession()) closeDialog();
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), REFRESH_MS);
    redraw();
  }

  view() {
    if (!hasSession() && !this.#isOpening) return this.#locked();
    const [overview, shown] = [this.#overview, this.#tab];
    return [
      h("div.banners", { role: "alert" }, this.#problem && h("p.offline", this.#problem)),
      h(
        "header.top-bar.desk-bar",
        h("h1.ellipsis", "Host's desk"),
        overview && button("Announce", announce),
      ),
      overview
        ? h(
            "main.page.records.desk",
            tabs(
              "The desk",
              this.#tabs.map((tab) => [tab[0], tab[1], tab === shown]),
            ),
            h("div.stack", { key: shown[0] }, ...shown[2].view(overview)),
          )
        : loading(),
      overview && this.#joining.poster(overview),
    ];
  }

  #locked() {
    return splash(
      h("h2", "Host's desk"),
      h("p", { role: "alert" }, h("strong", this.#problem)),
      h(
        "p",
        "This is for the host. Open the link after “Host's desk” in the server's window. For a new link, close that window and start the server again: no game is lost.",
      ),
      stackedForm(
        { verb: "Open the desk" },
        ({ key }) => this.#open(key.replace(/.*#key=/, "")),
        field("Or paste that link, or the host token", { name: "key", type: "password" }),
      ),
    );
  }
}

function announce() {
  const label = "A line for every screen that is connected";
  openPrompt(
    { title: "Announce", label, verb: "Send", input: { maxlength: 500 } },
    async (text) => {
      const isSent = Boolean(await orNotice(admin({ type: "announce", text })));
      if (isSent) notify("Announced.");
      return isSent;
    },
  );
}
