// Which page is shown, and moving to another.

import { clearNarration, clearNotice, closeDialog, focusStart } from "./shell.js";
import { loadingPage } from "./splash.js";
/** @import { Page } from "./shell.js" */

/** @type {Page} */
export let currentPage = loadingPage;

history.scrollRestoration = "manual";

/** @param {Page} page */
export function openPage(page) {
  currentPage.close?.();
  currentPage = page;
  document.title = "Turnhall";
  closeDialog();
  clearNotice();
  clearNarration();
  scrollTo(0, 0);
  // This runs after the redraw, so that a screen reader starts at the new page's heading.
  queueMicrotask(() => {
    focusStart();
    if (isReturning()) scrollTo(0, history.state.scrollY);
  });
}

/** Says if the address was left by a link, and has been come back to. */
export const isReturning = () => history.state?.scrollY !== undefined;

export const address = () => location.pathname + location.search;

/** Changes the address, and tells the router as the back button would.
 * @type {(path: string, how?: "pushState" | "replaceState") => void} */
export function navigate(path, how = "pushState") {
  const isPushed = how === "pushState";
  if (isPushed) history.replaceState({ ...history.state, scrollY }, "");
  history[how](isPushed ? { from: address() } : null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Follows a plain click on one of the page's own links without loading it all again.
 * @param {MouseEvent} event */
export function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a:not([target])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href") ?? "/");
}
