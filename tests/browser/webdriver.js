// Firefox and WebKit, driven over WebDriver, since Playwright drives only its own builds of them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TIMEOUT_MS } from "./harness.js";

const POLL_MS = 100;
/** Nothing listens here, so a browser's own requests to its makers go nowhere. */
const NO_PROXY = "127.0.0.1:9";

export const FIREFOX = {
  driver: "geckodriver",
  capabilities: {
    proxy: { proxyType: "manual", httpProxy: NO_PROXY, sslProxy: NO_PROXY },
    "moz:firefoxOptions": { args: ["-headless"], prefs: { "ui.prefersReducedMotion": 1 } },
  },
  flags: (port) => [`--port=${port}`, "--host=127.0.0.1", "--websocket-port=0"],
};
export const WEBKIT = {
  driver: "WebKitWebDriver",
  capabilities: {},
  flags: (port) => [`--port=${port}`, "--host=127.0.0.1"],
  needsDisplay: true,
};

/** Calls `attempt` until it gives something true, and returns that. It may throw meanwhile. */
export async function until(what, attempt, ms = TIMEOUT_MS) {
  let cause;
  for (const deadline = Date.now() + ms; Date.now() < deadline; await sleep(POLL_MS)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #url = "";

  /** Opens a browser with a home of its own, until the test ends. */
  static async open(test, { driver, capabilities, flags, needsDisplay }) {
    const [home, groups] = [await mkdtemp(join(tmpdir(), "turnhall-")), []];
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, NO_AT_BRIDGE: "1" };
    const start = async (program, args) => {
      const child = spawn(program, args, {
        env,
        detached: true,
        stdio: ["ignore", "pipe", "ignore"],
      });
      await once(child, "spawn");
      groups.unshift(child);
      return child.stdout.resume();
    };
    test.after(async () => {
      for (const child of groups.filter((it) => it.exitCode === null)) {
        process.kill(-child.pid);
        await once(child, "exit");
      }
      await rm(home, { recursive: true, force: true, maxRetries: 10 });
    });
    if (needsDisplay) {
      const display = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
      env.DISPLAY = `:${String(await once(display, "data")).trim()}`;
      env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
      await mkdir(join(home, ".config/gtk-3.0"), { recursive: true });
      const settings = "[Settings]\ngtk-enable-animations=false\n";
      await writeFile(join(home, ".config/gtk-3.0/settings.ini"), settings);
    }
    const [browser, port] = [new Browser(), await freePort()];
    await start(driver, flags(port));
    browser.#url = `http://127.0.0.1:${port}`;
    await until(driver, async () => (await fetch(`${browser.#url}/status`)).ok);
    const session = await browser.#post("session", { capabilities: { alwaysMatch: capabilities } });
    browser.#url += `/session/${session.sessionId}`;
    return browser;
  }

  async #post(path, body = {}) {
    const response = await fetch(`${this.#url}/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  goTo(url) {
    return this.#post("url", { url });
  }

  evaluate(call, ...args) {
    return this.#post("execute/sync", { script: `return (${call})(...arguments)`, args });
  }

  /** Gives the first element that a selector matches and that has this text, or null. */
  find(selector, text = "") {
    const first = (selector, text) =>
      [...document.querySelectorAll(selector)].find((it) => it.textContent.includes(text)) ?? null;
    return this.evaluate(first, selector, text);
  }

  sees(selector, text) {
    return until(`${selector} ${text ?? ""}`, () => this.find(selector, text));
  }

  /** Clicks an element if it is there, and says whether it was. */
  async tryClick(selector, text) {
    const element = await this.find(selector, text);
    if (element) await this.#post(`element/${Object.values(element)[0]}/click`);
    return Boolean(element);
  }

  click(selector, text) {
    return until(`${selector} ${text ?? ""}`, () => this.tryClick(selector, text));
  }

  /** Clicks a field, and presses each key. */
  async type(selector, text) {
    await this.click(selector);
    const actions = [...text].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    await this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
