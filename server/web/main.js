// Starts the page, as the projector, the host's desk or a player's. Imports between the folders run
// one way, in the order that tests/browser/eslint.config.js gives.

import { Router } from "./router.js";
import { mount } from "./ui/shell.js";
import { loadingPage } from "./ui/splash.js";
import { offerPassword } from "./wire/api.js";

// A link's secrets are in its fragment, which is never sent. They must not stay in the address bar.
const secrets = new URLSearchParams(location.hash.slice(1));
if (secrets.has("password")) offerPassword(secrets.get("password") ?? "");
history.replaceState(
  history.state,
  "",
  location.pathname.replace(/(.)\/$/, "$1") + location.search,
);
// A browser does not load the page again for a link that differs only in its fragment.
addEventListener("hashchange", () => location.hash && location.reload());

const screen = location.pathname.match(/^\/screen(?:\/([^/]+))?$/);
/** @type {import("./ui/shell.js").Page} */
let root = loadingPage;
mount(() => root.view());
// A player's phone does not have to fetch the projector or the desk.
if (screen)
  import("./projector/projector.js").then(({ Projector }) => (root = new Projector(screen[1])));
else if (/^\/host\b/.test(location.pathname))
  import("./desk/desk.js").then(({ Desk }) => (root = new Desk(secrets.get("key"))));
else root = new Router(secrets.get("code"));
