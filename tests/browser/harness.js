// The harness: a real server, and real browsers that reach it as a phone on a LAN would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** A name other than localhost, which browsers would treat as secure. */
const HOST = "hall.test";
const BINARIES = process.env.TURNHALL_BINARIES ?? join(import.meta.dirname, "../../target/debug");
/** For something that should happen at once. It only keeps a failure from hanging. */
const PATIENCE_MS = 40_000;

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

export function launch() {
  return chromium.launch({
    executablePath: execFileSync(join(import.meta.dirname, "chromium"))
      .toString()
      .trim(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server"],
  });
}

/** A process whose output is read line by line. */
class Program {
  output = "";

  constructor(name, args, env = {}) {
    this.process = spawn(join(BINARIES, name), args, { env, stdio: ["pipe", "pipe", "ignore"] });
    this.exit = once(this.process, "exit");
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
  }

  async says(pattern) {
    for (;;) {
      const { value, done } = await this.lines.next();
      assert(!done, `It ended without ${pattern}:\n${this.output}`);
      this.output += `${value}\n`;
      if (pattern.test(value)) return value.match(pattern);
    }
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exit;
  }
}

export class Hall {
  port = 0;
  /** Console errors, uncaught exceptions and requests to anywhere else. */
  faults = [];
  #wasStopped = false;
  #contexts = [];
  #terminals = [];

  /** Opens a hall for a test, which fails if any of its pages had a fault. */
  static async open(test, browser, flags = []) {
    const hall = Object.assign(new Hall(), { browser, flags });
    hall.home = await mkdtemp(join(tmpdir(), "turnhall-"));
    await hall.start();
    test.after(() => hall.close());
    return hall;
  }

  get origin() {
    return `http://${HOST}:${this.port}`;
  }

  async start() {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data", join(this.home, "data")];
    this.server = new Program("turnhall-server", [...flags, "--name", "The den", ...this.flags]);
    [, this.port] = await this.server.says(/listening on http:\/\/127.0.0.1:(\d+)/);
  }

  async stop() {
    this.#wasStopped = true;
    await this.server.kill();
  }

  /** Makes a backup, and gives the function that restores it. */
  async backUp() {
    const [data, file] = [join(this.home, "data"), join(this.home, "backup.db")];
    await new Program("turnhall-server", ["backup", file, "--data", data]).exit;
    return async () => {
      await this.stop();
      await rm(data, { recursive: true });
      await cp(file, join(data, "turnhall.db"));
      await this.start();
    };
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await Promise.all([this.server, ...this.#terminals].map((program) => program.kill()));
    await rm(this.home, { recursive: true });
    assert.deepEqual(this.faults, []);
  }

  async admin(request) {
    const token = (await readFile(join(this.home, "data/host-token"), "utf8")).trim();
    const options = {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(request),
    };
    const response = await fetch(`http://127.0.0.1:${this.port}/api/admin`, options);
    assert(response.ok);
    return response.json();
  }

  terminal(...args) {
    const flags = ["--server", `127.0.0.1:${this.port}`, ...args];
    const terminal = new Program("turnhall", flags, { TURNHALL_HOME: join(this.home, "client") });
    this.#terminals.push(terminal);
    return terminal;
  }

  /** A page in a browser of its own. */
  async device(path = "/", options = PHONE) {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...options });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    return this.tab(context, path);
  }

  async tab(context, path) {
    const page = await context.newPage();
    const isOurs = (url) => url.startsWith("data:") || new URL(url).host === `${HOST}:${this.port}`;
    const checkPlace = (it) => isOurs(it.url()) || this.faults.push(`request to ${it.url()}`);
    page.on("request", checkPlace).on("websocket", checkPlace);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      // Chromium itself reports each connection that a stopped server refuses or cuts.
      const isExpected =
        this.#wasStopped &&
        /^(WebSocket connection to|Failed to load resource: net::ERR_CONNECTION)/.test(
          message.text(),
        );
      if (message.type() === "error" && !isExpected) this.faults.push(message.text());
    });
    await page.goto(this.origin + path);
    assert.deepEqual(await page.evaluate(() => [isSecureContext, "clipboard" in navigator]), [
      false,
      false,
    ]);
    return page;
  }

  /** Someone who has opened a link and typed their name. */
  async person(name, path = "/", options = PHONE) {
    const page = await this.device(path, options);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator("main.lobby, main.room").waitFor();
    return page;
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
export const sees = (page, text) => page.locator("#app").getByText(text).first().waitFor();
export const status = (page, text) => page.locator(".status", { hasText: text }).first().waitFor();

/** Opens a room from the lobby, and gives its path. */
export async function newRoom(page, game, choices = {}) {
  await page.getByRole("region", { name: game }).getByRole("button", { name: "New room" }).click();
  for (const [label, choice] of Object.entries(choices)) {
    if (choice === true) await page.getByLabel(label).check();
    else await page.getByLabel(label).selectOption({ label: choice });
  }
  await press(page, "Open the room");
  await page.locator("main.room").waitFor();
  return new URL(page.url()).pathname;
}

/** Fails on anything that axe-core finds serious, and on a page that scrolls sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    [],
  );
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}
