// This folder shows finished matches: history, standings and replays. This file picks the page that
// an address names.

import { address, isReturning } from "../ui/navigation.js";
import { historyPage } from "./history.js";
import { Replay } from "./replay.js";
import { standingsPage } from "./standings.js";
/** @import { User } from "../account/user.js" */
/** @import { Page } from "../ui/shell.js" */

const LISTS_KEPT = 8;

/** Going back shows a list as it was left, with all that it had fetched. @type {[key: string, page: Page][]} */
let visited = [];

/** @type {(user: User, address: Location) => Page | null} */
export function recordsAt(user, { pathname, search }) {
  const [, kind, name] = pathname.split("/");
  const query = new URLSearchParams(search);
  if (kind === "history")
    return kept(user, () => historyPage(user, query.get("player"), query.get("game")));
  if (kind === "standings")
    return kept(user, () => standingsPage(user, name ?? "", query.get("mode"), query.get("order")));
  return kind === "m" ? new Replay(user, name) : null;
}

/** @type {(user: User, open: () => Page) => Page} */
function kept(user, open) {
  const key = `${user.player} ${address()}`;
  const page = (isReturning() && new Map(visited).get(key)) || open();
  visited = [...visited.slice(1 - LISTS_KEPT), [key, page]];
  return page;
}
