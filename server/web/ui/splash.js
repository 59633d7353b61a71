// The pages that show only one thing, such as a question or an error.

import { brand } from "./controls.js";
import { h } from "./dom.js";
/** @import { Child } from "./dom.js" */
/** @import { Page } from "./shell.js" */

/** @type {(...children: Child[]) => Child} */
export const splash = (...children) =>
  h("main.splash", h("div.hero-card.stack", h("h1", brand()), ...children));

/** @type {(message: string) => Page} */
export function errorPage(message) {
  const link = h("a.text-button", { href: "/", "data-start": "" }, "Go to the lobby");
  return { view: () => splash(h("p", { role: "alert" }, message), link) };
}

export const loading = () => h("p.empty.loading", "Waiting for the server…");

/** @type {Page} */
export const loadingPage = {
  view: () => [h("header.top-bar", h("h1", brand())), loading()],
};
