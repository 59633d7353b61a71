// The harness: a real server, and real browsers that reach it as a phone on a LAN would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

/** Browsers treat localhost as secure, which a server on a LAN is not. */
const HOST = "turnhall.test";
const BINARIES = process.env.TURNHALL_BINARIES ?? join(import.meta.dirname, "../../target/debug");
/** Nothing should take this long. It only keeps a failure from hanging. */
export const TIMEOUT_MS = 40_000;
/** Chromium itself reports each connection that a stopped server refuses or cuts. */
const LOST_CONNECTION =
  /^(WebSocket connection to|Failed to load resource: net::ERR_(CONNECTION|SOCKET|EMPTY_RESPONSE))/;
const AXE = join(import.meta.dirname, "node_modules/axe-core/axe.min.js");

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const browser = await chromium.launch({
  executablePath: execFileSync(join(import.meta.dirname, "chromium"), { encoding: "utf8" }).trim(),
  args: [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    "--no-proxy-server",
    // Fewer processes pass fewer messages.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-audio-output",
  ],
});
after(() => browser.close());

/** A process whose output is read line by line. */
class Program {
  output = "";

  constructor(name, args, env = {}) {
    this.process = spawn(join(BINARIES, name), args, { env, stdio: ["pipe", "pipe", "ignore"] });
    this.exit = once(this.process, "exit");
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
  }

  async waitForLine(pattern) {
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

export class TestServer {
  port = 0;
  /** Console errors and uncaught exceptions go here. A request to another host makes such an error. */
  errors = [];
  #program;
  #wasStopped = false;
  #contexts = [];
  #terminals = [];

  /** Starts a server for a test, which then fails if any of its pages had an error. */
  static async open(test, flags = [], binary = "turnhall-server") {
    const server = Object.assign(new TestServer(), { flags, binary });
    server.home = await mkdtemp(join(tmpdir(), "turnhall-"));
    await server.start();
    test.after(() => server.close());
    return server;
  }

  get origin() {
    return `http://${HOST}:${this.port}`;
  }

  async start() {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data", join(this.home, "data")];
    this.#program = new Program(this.binary, [...flags, "--name", "The den", ...this.flags], {
      TURNHALL_TEST_EQUAL_PRIORITY: "1",
    });
    [, this.port] = await this.#program.waitForLine(/listening on http:\/\/127.0.0.1:(\d+)/);
  }

  async stop() {
    this.#wasStopped = true;
    await this.#program.kill();
  }

  signal(name) {
    this.#program.process.kill(name);
  }

  /** Makes a backup, and returns the function that restores it. */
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
    await Promise.all([this.#program, ...this.#terminals].map((program) => program.kill()));
    await rm(this.home, { recursive: true });
    assert.deepEqual(this.errors, []);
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

  /** Opens a page that shares no storage with any other. With `clock`, a test can move its time. */
  async device(path = "/", { clock, ...options } = PHONE) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    this.#contexts.push(context);
    context.setDefaultTimeout(TIMEOUT_MS);
    if (clock) await context.clock.install();
    return this.tab(context, path);
  }

  async tab(context, path) {
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.stack || String(error)));
    page.on("console", (message) => {
      const isExpected = this.#wasStopped && LOST_CONNECTION.test(message.text());
      if (message.type() === "error" && !isExpected) this.errors.push(message.text());
    });
    await reportTraffic(page, false);
    await page.goto(this.origin + path);
    assert.deepEqual(await page.evaluate(() => [isSecureContext, "clipboard" in navigator]), [
      false,
      false,
    ]);
    return page;
  }

  /** Opens a page on a new device, and types a name into it. */
  async signIn(name, path = "/", options = PHONE) {
    const page = await this.device(path, options);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator("main.lobby, main.room").waitFor();
    return page;
  }
}

/**
 * A test must call this before it routes or listens to a page's requests or sockets. Reporting them is
 * over a third of the cost of loading a page, and Playwright has no public way to turn it off.
 */
export function reportTraffic(page, isOn = true) {
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client;
  return session.send(isOn ? "Network.enable" : "Network.disable");
}

export async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).last().click();
}
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
export const sees = (page, text) => page.locator("#app").getByText(text).first().waitFor();
export const status = (page, text) => page.locator(".status", { hasText: text }).first().waitFor();

/** Stops a page's clock, so that it draws a frame only when the test moves the time. */
export const pauseClock = async (page) =>
  page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));

/** Opens a room from the lobby, and returns its path. */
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
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(await readFile(AXE, "utf8"));
  // Describing every element that passes would take longer than checking it.
  const violations = await page.evaluate(
    async () => (await globalThis.axe.run({ resultTypes: ["violations"] })).violations,
  );
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    [],
  );
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}
