// What the pages of records share: their heading, tabs, and a list that comes a page at a time.

import { passwordPage } from "../account/sign-in.js";
import { button, topBar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { address, navigate, openPage } from "../ui/navigation.js";
import { redraw } from "../ui/shell.js";
import { shortName } from "../ui/text.js";
import { ApiError } from "../wire/api.js";
/** @import { Child, VNode } from "../ui/dom.js" */

/** @type {(title: string, back: [label: string, href: string], extra?: Child) => VNode} */
export function heading(title, [label, href], extra) {
  document.title = `${title} · Turnhall`;
  /** Going back to the list that this came from keeps its filter and its place. @param {Event} event */
  const onclick = (event) => {
    if (history.state?.from?.split("?")[0] !== href.split("?")[0] || href === "/") return;
    event.preventDefault();
    history.back();
  };
  return topBar(h("a.icon", { href, "aria-label": label, onclick }, "‹"), title, extra);
}

/** @type {(label: string, links: [text: string, href: string, isCurrent: boolean][]) => VNode} */
export function tabs(label, links) {
  const all = links.map(([text, href, isCurrent]) =>
    h("a.ellipsis", { href, "aria-current": isCurrent ? "page" : null }, text),
  );
  return h("nav.tabs", { "aria-label": label }, all);
}

/** Two players with the same name differ by their tags. @type {(person: {name: string, tag?: string}) => Child} */
export const taggedName = ({ name, tag }) => [
  h("bdi", shortName(name)),
  tag && h("span.secondary", ` #${tag}`),
];

/** Returns why a request failed, and asks for the password if that is why.
 * @type {(error: unknown) => string} */
export function handleError(error) {
  if (!(error instanceof ApiError)) throw error;
  const retry = () => navigate(address(), "replaceState");
  if (error.code === "bad_password") openPage(passwordPage(retry, error.message));
  return error.message;
}

/** @template T */
export class PagedList {
  /** @type {T[]} */
  items = [];
  /** @type {string | undefined} */
  #next;
  #problem = "";
  #isLoading = false;
  #fetch;

  /** @param {(after: string | undefined) => Promise<[items: T[], next: string | undefined]>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
    this.#load();
  }

  async #load() {
    [this.#isLoading, this.#problem] = [true, ""];
    redraw();
    try {
      const [items, next] = await this.#fetch(this.#next);
      [this.items, this.#next] = [[...this.items, ...items], next];
    } catch (error) {
      this.#problem = handleError(error);
    }
    this.#isLoading = false;
    redraw();
  }

  /** @param {string} ifEmpty */
  footer(ifEmpty) {
    const note = this.#problem || (!this.#isLoading && !this.items.length && ifEmpty);
    const more = button(this.#problem ? "Try again" : "Show more", () => this.#load(), {
      off: this.#isLoading,
    });
    return [note && h("p.empty", note), (this.#problem || this.#next) && more];
  }
}
