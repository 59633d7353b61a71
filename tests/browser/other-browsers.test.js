// One match of each game in Firefox and in WebKit, each through a restart of the server.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { TIMEOUT_MS, TestServer } from "./harness.js";
import { Browser, FIREFOX, WEBKIT, until } from "./webdriver.js";

const ENTER = "\uE007";

/** Each has its title, how it starts, one move, and something on the page that a move leaves. */
const GAMES = [
  {
    title: "Tic-tac-toe",
    start: ["Play a bot", "Easy"],
    move: (browser) => browser.tryClick('.square[aria-label$="empty"]'),
    trace: ".square svg",
  },
  {
    title: "Bowling",
    start: ["New room", "Just me", "Open the room"],
    move: (browser) => browser.tryClick("button:not([aria-disabled])", "Throw"),
    trace: ".marks b",
  },
  {
    title: "Words",
    start: ["Play a bot", "Easy"],
    move: async (browser) =>
      (await browser.tryClick("button", "On to round")) ||
      ((await browser.find(".hand input")) && browser.type(".hand input", `planets${ENTER}`)),
    trace: ".reveal",
  },
];

async function playThroughRestart(server, browser, { title, start, move, trace }) {
  await browser.click(`section[aria-label="${title}"] button`, start[0]);
  for (const choice of start.slice(1)) await browser.click("dialog :is(button, option)", choice);
  const playUntil = (selector) =>
    until(
      `${selector} in ${title}`,
      async () => (await browser.find(selector)) ?? void (await move(browser)),
      4 * TIMEOUT_MS,
    );
  await playUntil(trace);
  assert.equal(await browser.find(".status.over"), null);
  await server.stop();
  await browser.sees(".offline");
  await server.start();
  await until("a connection", async () => !(await browser.find(".offline")));
  await browser.sees(trace);
  await playUntil(".status.over");
  await browser.click('[aria-label="Lobby"]');
}

for (const [name, kind] of Object.entries({ Firefox: FIREFOX, WebKit: WEBKIT }))
  test(`${name} plays each game to its end through a restart`, async (t) => {
    const server = await TestServer.open(t);
    const words = join(server.home, "words.txt");
    await writeFile(words, "planets\n");
    server.flags = ["--words", words];
    await server.stop();
    await server.start();

    const [browser, origin] = [await Browser.open(t, kind), `http://127.0.0.1:${server.port}`];
    await browser.goTo(origin);
    await browser.evaluate(() => {
      const errors = (window.errors = []);
      addEventListener("error", (event) => errors.push(event.message));
      addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    });
    await browser.type('input[name="name"]', `Ada${ENTER}`);
    for (const game of GAMES) await playThroughRestart(server, browser, game);

    assert.deepEqual(await browser.evaluate(() => window.errors), []);
    const { matches } = await (await fetch(`${origin}/api/matches`)).json();
    assert.deepEqual(
      matches.map(({ game }) => game),
      ["words", "bowling", "tic-tac-toe"],
    );
    assert(matches.slice(0, 2).every(({ seats }) => seats.find((it) => it.player).score > 0));
  });
