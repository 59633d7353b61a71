// A list from the server that comes a page at a time, and is read afresh every few seconds.

import { button } from "../ui/controls.js";
import { admin } from "./admin.js";

/** @template {{next?: string}} Page */
export class LiveList {
  /** It is null until the server has answered. @type {Page[] | null} */
  pages = null;
  #wanted = 1;
  #reads = 0;

  /** An answer that a later request has overtaken is dropped. @param {Parameters<typeof admin>[0]} request */
  async read(request) {
    const read = ++this.#reads;
    /** @type {Page[]} */
    const pages = [];
    do pages.push(await admin({ ...request, after: pages.at(-1)?.next }));
    while (pages.length < this.#wanted && pages.at(-1)?.next);
    if (read === this.#reads) this.pages = pages;
  }

  /** @param {() => unknown} refresh */
  moreButton(refresh) {
    const showMore = () => {
      this.#wanted = (this.pages?.length ?? 0) + 1;
      refresh();
    };
    return this.pages?.at(-1)?.next && button("Show more", showMore);
  }
}
