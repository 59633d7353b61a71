// Starts the page, as the projector, the host's desk or a player's. Imports between the folders run
// one way, in the order that tests/browser/eslint.config.js gives.

import { Projector } from "./projector/projector.js";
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
if (screen) root = new Projector(screen[1]);
else if (!/^\/host\b/.test(location.pathname)) root = new Router(secrets.get("code"));
// Only the host has to fetch the desk.
else import("./desk/desk.js").then(({ Desk }) => (root = new Desk(secrets.get("key"))));
