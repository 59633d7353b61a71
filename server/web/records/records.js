// This folder shows finished matches: history, standings and replays. This file picks the page that
// an address names.

import { historyPage } from "./history.js";
import { Replay } from "./replay.js";
import { standingsPage } from "./standings.js";
/** @import { User } from "../account/user.js" */
/** @import { Page } from "../ui/shell.js" */

/** @type {(user: User, address: Location) => Page | null} */
export function recordsAt(user, { pathname, search }) {
  const [, kind, name] = pathname.split("/");
  const query = new URLSearchParams(search);
  if (kind === "history") return historyPage(user, query.get("player"), query.get("game"));
  if (kind === "standings") return standingsPage(user, name, query.get("mode"));
  return kind === "m" ? new Replay(user, name) : null;
}
