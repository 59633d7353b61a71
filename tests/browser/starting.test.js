// How the page loads and comes back, in the ways that other browsers need.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { parse, tokenize } from "espree";
import { PHONE, TestServer, press, reportTraffic, sees } from "./harness.js";

const WEB = join(import.meta.dirname, "../../server/web");

test("a script is served without its comments, and with every token on its own line", async (t) => {
  const server = await TestServer.open(t);
  const tokens = (script) =>
    tokenize(script, { ecmaVersion: "latest", sourceType: "module", loc: true }).map(
      ({ value, loc }) => `${loc.start.line} ${value}`,
    );
  const names = (await readdir(WEB, { recursive: true })).filter((it) => it.endsWith(".js"));
  assert(names.includes("main.js"));
  for (const name of names) {
    const served = await (await fetch(`http://127.0.0.1:${server.port}/web/${name}`)).text();
    assert.deepEqual(tokens(served), tokens(await readFile(join(WEB, name), "utf8")), name);
  }
});

test("a browser that cannot read the scripts, or runs none, gets a sentence", async (t) => {
  const server = await TestServer.open(t);
  parse(await readFile(join(WEB, "too-old.js"), "utf8"), { ecmaVersion: 5 });
  const page = await server.device();
  assert(await page.locator("#too-old").isHidden());
  const unreadable = { contentType: "text/javascript", body: "class { #new() {" };
  await reportTraffic(page);
  await page.route("**/router.js", (route) => route.fulfill(unreadable));
  await page.reload();
  await page.getByText("the browser is too old").waitFor();
  assert.match(server.errors.pop(), /SyntaxError/);

  await page.unrouteAll();
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.reload();
  await page.getByText("the browser is too old").waitFor();
  assert(await page.locator("#app").isHidden());

  const without = await server.device("/", { ...PHONE, javaScriptEnabled: false });
  assert.match(await without.locator("body").innerText(), /^Turnhall needs JavaScript/);
});

test("a player outlasts the browser's clearing of the page's storage", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada");
  await ada.waitForFunction(async () => {
    const answer = await fetch("/api/remember", { method: "POST" });
    return (await answer.json()).name === "Ada";
  });
  await ada.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await ada.reload();
  await ada.getByRole("button", { name: "You are Ada" }).waitFor();
  assert.equal((await server.admin({ type: "players" })).players.length, 1);
});

test("no WebSocket is tried while the server is down", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada");
  let sockets = 0;
  await reportTraffic(ada);
  ada.on("websocket", () => sockets++);
  await server.stop();
  for (let check = 0; check < 2; check++) await ada.waitForEvent("requestfailed");
  await sees(ada, "Offline");
  assert.equal(sockets, 0);
  await server.start();
  await ada.locator(".offline").waitFor({ state: "detached" });
  assert.equal(sockets, 1);
});

test("a tap starts the sound within its own handler, and no field is small enough to zoom", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.device();
  await ada.evaluate(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      globalThis.resumedIn ??= window.event?.type;
      return resume.call(this);
    };
  });
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Enter the hall", "Host one");
  assert.equal(await ada.evaluate(() => globalThis.resumedIn), "click");
  const size = (fields) => fields.map((it) => parseFloat(getComputedStyle(it).fontSize));
  assert(Math.min(...(await ada.locator("input, select").evaluateAll(size))) === 16);
});
