// The desk's tab of players: who is online, and what the host can do about one of them.

import { openTransferCode } from "../account/account.js";
import { button, openChoices, openPrompt, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/shell.js";
import { loading } from "../ui/splash.js";
import { joined, shortName } from "../ui/text.js";
import { admin, orNotice } from "./admin.js";
import { LiveList } from "./list.js";
/** @import { Overview, Person } from "./admin.js" */

/** @typedef {LiveList<{players: Person[], next?: string}>} People */

export class Players {
  /** @type {People} */
  #online = new LiveList();
  /** @type {People} */
  #all = new LiveList();
  #search = "";
  #refresh;

  /** @param {() => unknown} refresh */
  constructor(refresh) {
    this.#refresh = refresh;
  }

  async refresh() {
    const search = this.#search.trim().replace(/^#/, "");
    await Promise.all([
      this.#online.read({ type: "players", online: true }),
      this.#all.read({ type: "players", search }),
    ]);
  }

  /** @param {Overview} overview */
  view({ online }) {
    const oninput = withValue((text) => {
      this.#search = text;
      this.#refresh();
    });
    const input = h("input", { type: "search", maxlength: 40, value: this.#search, oninput });
    return [
      h("label.field", h("span", "Find a name or a tag"), input),
      ...(this.#search.trim()
        ? this.#section("Found", this.#all, "Nobody has that in their name.", () => true)
        : [
            ...this.#section(`Online (${online})`, this.#online, "Nobody is online.", () => true),
            ...this.#section("Not online", this.#all, "Nobody else has come.", (it) => !it.online),
          ]),
    ];
  }

  /** @type {(title: string, list: People, ifEmpty: string, keep: (person: Person) => boolean) =>
   *   import("../ui/dom.js").Leaf[]} */
  #section(title, list, ifEmpty, keep) {
    const people = list.pages?.flatMap((page) => page.players).filter(keep);
    people?.sort((a, b) => a.name.localeCompare(b.name));
    /** @param {Person} person */
    const row = (person) => {
      const { id, name, tag, banned, guest_of, since } = person;
      const state = banned ? "banned" : guest_of && "a guest";
      const facts = joined([`#${tag}`, state, `first came ${briefly(new Date(since))}`]);
      const label = [h("strong.ellipsis", name), h("span.secondary", facts)];
      return h(
        "li",
        { key: id },
        button(label, () => this.#choose(person), { class: "person" }),
      );
    };
    return [
      h("h2", title),
      !people
        ? loading()
        : people.length
          ? h("ul.people-list", people.map(row))
          : h("p.empty", ifEmpty),
      list.moreButton(this.#refresh),
    ];
  }

  /** @param {Person} person */
  #choose({ id, name, tag, banned, guest_of }) {
    const who = `${shortName(name)} #${tag}`;
    /** @type {(type: string, done: string, more?: object) => Promise<boolean>} */
    const order = async (type, done, more) => {
      const isDone = Boolean(await orNotice(admin({ type, player: id, ...more })));
      if (isDone) notify(done);
      this.#refresh();
      return isDone;
    };
    const label = "A name that they cannot change";
    const rename = () =>
      openPrompt(
        { title: `Rename ${who}`, label, verb: "Rename", input: { initial: name } },
        (name) => order("rename", `${who} is now ${name}.`, { name }),
      );
    const giveCode = async () => {
      /** @type {Wire.TransferCodeMessage | undefined} */
      const reply = await orNotice(admin({ type: "code", player: id }));
      if (reply) openTransferCode(`On the new device of ${who}`, reply, shortName(name));
    };
    const ban = () =>
      openChoices(`Ban ${who}? They are put out of every room and tournament.`, [
        ["Ban", () => order("ban", `${who} is banned.`)],
      ]);
    const erase = () =>
      openChoices(`Erase ${who}? Their name and their guests' go from every record, for good.`, [
        ["Erase for good", () => order("erase", `${who} is erased.`)],
      ]);
    openChoices(who, [
      ["Rename", rename],
      !guest_of && !banned && ["Give a code for a new device", giveCode],
      !guest_of && !banned && ["Ban…", ban],
      Boolean(banned) && ["Lift the ban", () => order("unban", `${who} may play again.`)],
      ["Erase…", erase],
    ]);
  }
}

/** Writes the time if it is today, and otherwise the date. @param {Date} when */
const briefly = (when) =>
  when.toDateString() === new Date().toDateString()
    ? when.toLocaleTimeString(undefined, { timeStyle: "short" })
    : when.toLocaleDateString();
