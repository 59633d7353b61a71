// Which page is shown, and moving to another.

import { clearNarration, closeDialog, focusStart } from "./shell.js";
import { loadingPage } from "./splash.js";
/** @import { Page } from "./shell.js" */

/** @type {Page} */
export let currentPage = loadingPage;

/** @param {Page} page */
export function openPage(page) {
  currentPage.close?.();
  currentPage = page;
  document.title = "Turnhall";
  closeDialog();
  clearNarration();
  scrollTo(0, 0);
  // This runs after the redraw, so that a screen reader starts at the new page's heading.
  queueMicrotask(focusStart);
}

/** Changes the address, and tells the router as the back button would.
 * @type {(path: string, how?: "pushState" | "replaceState") => void} */
export function navigate(path, how = "pushState") {
  history[how](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}
