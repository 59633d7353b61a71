// Which page of records an address names.

import { History } from "./history.js";
import { Replay } from "./replay.js";
import { Standings } from "./standings.js";
/** @import { App, Page } from "../router.js" */

/** @type {(app: App, address: Location) => Page | null} */
export function recordsAt(app, { pathname, search }) {
  const [, kind, name] = pathname.split("/");
  const query = new URLSearchParams(search);
  if (kind === "history") return new History(app, query.get("player"), query.get("game"));
  if (kind === "standings") return new Standings(app, name, query.get("mode"));
  return kind === "m" ? new Replay(app, name) : null;
}
