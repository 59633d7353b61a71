// Where the page starts: as the big screen, or as a player's.

import { App } from "./app.js";
import { BigScreen } from "./screen/screen.js";
import { mount } from "./ui/shell.js";

const root = location.pathname === "/screen" ? new BigScreen() : new App();
mount(() => root.view());
