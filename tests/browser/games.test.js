// Each game to its end, between two browsers and with a third watching.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TestServer, LAPTOP, PHONE, newRoom, pauseClock, press, sees, status } from "./harness.js";
import { bowl, play, seesMark } from "./screens.js";

async function startWatchedMatch(t, game, choices, options = {}) {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada", "/", { ...PHONE, ...options });
  const room = await newRoom(ada, game, choices);
  const bob = await server.signIn("Bob", room, { ...LAPTOP, ...options });
  const cy = await server.signIn("Cy", room, { ...PHONE, ...options });
  await sees(
    cy,
    choices?.Where ? "To bowl, tap Take a seat" : "Every seat is taken, so you are watching",
  );
  return [ada, bob, cy];
}

const totals = (page) => page.locator(".sheet .head strong").allTextContents();
const narrated = (page, text) =>
  page.locator("#narration", { hasText: text }).waitFor({ state: "attached" });

test("tic-tac-toe is played by tap, digit and arrows, announced, and played again", async (t) => {
  const [ada, bob, cy] = await startWatchedMatch(t, "Tic-tac-toe");
  await ada.getByRole("button", { name: "centre: empty" }).tap();
  await narrated(bob, "Ada took the centre square. Your turn.");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await bob.keyboard.press(key);
  await play([ada, bob], "238");
  for (const page of [ada, bob, cy]) await status(page, "Ada wins with three in a row");
  assert.equal(await cy.locator(".square.won").count(), 3);
  assert.equal(await cy.getByRole("button", { name: "top left: O" }).count(), 1);

  await press(bob, "Rematch");
  await status(ada, "Bob asked for a rematch");
  await press(ada, "Rematch");
  await status(bob, "Playing X");
  await press(ada, "Menu");
  await press(ada, "Resign");
  await press(ada, "Yes, resign");
  await status(cy, "Bob wins: Ada resigned");
});

test("bowling on the lane runs ten frames, and all three sheets agree", async (t) => {
  const pages = await startWatchedMatch(t, "Bowling", {}, { clock: true });
  const [ada, bob, cy] = pages;
  await Promise.all(pages.map(pauseClock));
  for (let balls = 0; !(await ada.locator(".status.over").count()); balls++) {
    assert(balls < 42);
    await bowl((await ada.locator(".status.own").count()) ? ada : bob, pages);
    for (const page of pages) await seesMark(page, balls);
  }
  const last = await cy.locator(".box:last-child .running-total").allTextContents();
  assert(last.every((total) => total > 30));
  for (const page of pages) assert.deepEqual(await totals(page), last);
  await status(cy, `with ${Math.max(...last)}`);
});

test("a drag aims, a curved swipe throws with spin, and the sheet waits for the pins", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada", "/", { ...PHONE, reducedMotion: "no-preference" });
  await newRoom(ada, "Bowling", { Players: "Just me" });
  const finger = await ada.context().newCDPSession(ada);
  const stroke = async (...points) => {
    const lane = await ada.locator("canvas").boundingBox();
    for (const [index, [x, y]] of points.entries()) {
      const touchPoints = [{ x: lane.x + x * lane.width, y: lane.y + y * lane.height }];
      await finger.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const reading = (name) => ada.getByRole("slider", { name }).getAttribute("aria-valuetext");
  // The page takes no touch in the first moment after a tap has changed it.
  await ada.locator("canvas").hover();
  await stroke([0.5, 0.9], [0.55, 0.9], [0.6, 0.9]);
  assert.deepEqual([await reading("Stand"), await reading("Aim")], ["board 23", "pocket"]);
  const picture = () => ada.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const atPocket = await picture();
  await stroke([0.5, 0.4], [0.6, 0.4], [0.7, 0.4]);
  assert.match(await reading("Aim"), /wide|gutter/);
  assert.notEqual(await picture(), atPocket);

  // The page itself notes the order, which a slow machine could otherwise blur.
  await ada.evaluate(() => {
    const seen = (globalThis.seen = new Set());
    const look = () =>
      seen.add([".callout", ".marks b"].filter((it) => document.querySelector(it)).join());
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
  // No ball is thrown in the first moment of a turn, and any number of pins may fall.
  await ada.getByRole("button", { name: "Throw", disabled: false }).waitFor();
  await stroke([0.5, 0.9], [0.7, 0.7], [0.5, 0.4]);
  assert.match(await reading("Spin"), /% left/);
  await ada.locator(".marks b").waitFor({ state: "attached" });
  assert.deepEqual(await ada.evaluate(() => [...globalThis.seen].filter(Boolean)), [
    ".callout",
    ".marks b",
  ]);
  await sees(ada, /^Your first ball: .* aim well to the left/i);

  await ada.setViewportSize({ width: 667, height: 375 });
  await ada.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const isPainted = canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3] > 0;
    return isPainted && canvas.width === canvas.clientWidth;
  });
});

test("the scorekeeper takes keys, the keypad, pins and corrections", async (t) => {
  const [ada, bob, cy] = await startWatchedMatch(t, "Bowling", { Where: "At a real alley" });
  await press(ada, "Pin 7 stands");
  await press(ada, "Pin 10 stands");
  await press(ada, "Left 7-10");
  await press(ada, "Spare");
  await status(bob, "Your turn");
  await bob.locator(".keypad:not(.fresh)").waitFor();
  await press(bob, "4");
  await sees(bob, "Bob felled 4 pins");
  await press(bob, "Undo 4 of Bob");
  await sees(bob, "Bob’s frame 1 is now empty.");
  for (let ball = 0; ball < 23; ball++) {
    await bob.keyboard.press("x");
    await seesMark(bob, ball + 2);
  }
  await status(cy, "Bob wins with 300");
  assert.equal(await cy.locator(".split").textContent(), "8");

  await ada.getByRole("button", { name: "Correct Bob, frame 5" }).click();
  for (const key of ["7", "2", "Save"]) await press(ada, key);
  await status(cy, "Ada wins with 290");
  assert.deepEqual(await totals(cy), ["290", "265"]);
});

test("words are typed or tapped, stay secret until the reveal, and can be replayed", async (t) => {
  const [ada, bob, cy] = await startWatchedMatch(t, "Words", { Rounds: "2", Letters: "12" });
  await bob.keyboard.type("qqqqzz\n");
  await bob.locator(".notices p").waitFor();
  assert.equal(await bob.getByLabel("Your word", { exact: true }).inputValue(), "qqqqzz");
  for (const round of [1, 2]) {
    await press(ada, "End hand");
    await cy.locator(".progress .done").waitFor();
    assert.equal(await cy.locator(".reveal").count(), round - 1);
    await press(bob, "End hand");
    if (round === 1) for (const page of [ada, bob]) await press(page, "On to round 2");
  }
  await status(cy, "A draw with 0 points");
  await narrated(ada, "Round 1 is over");

  // Only a revealed hand offers a word that is sure to be accepted.
  await press(ada, "Lobby");
  await newRoom(ada, "Words", { Players: "Just me", Letters: "12" });
  await status(ada, "Round 1 of 1");
  assert.doesNotMatch(await ada.locator("#narration").textContent(), /is over/);
  await press(ada, "End hand");
  await press(ada, "Show the best");
  await press(ada, "Menu");
  await ada.getByRole("button", { name: "Watch the replay" }).waitFor();
  assert.equal(await ada.getByRole("button", { name: "Add a guest" }).count(), 0);
  await ada.keyboard.press("Escape");
  const [, words, score] = await ada.locator(".best > *").allTextContents();
  await press(ada, "Replay these letters");
  await press(ada, "Shuffle");
  const [tapped, ...typed] = words.match(/[a-z]+/g);
  for (const letter of tapped)
    await ada
      .getByRole("button", { name: `${letter}, `, pressed: false })
      .first()
      .tap();
  await press(ada, "Play word");
  await ada.locator("h1").focus();
  for (const word of typed) await ada.keyboard.type(`${word}\n`);
  if ([tapped, ...typed].join("").length < 12) await ada.keyboard.press(".");
  await status(ada, `Ada finishes with ${score} points`);
});

test("a browser plays the terminal client", async (t) => {
  const server = await TestServer.open(t);
  const terminal = server.terminal("--name", "Tess", "new", "ttt");
  terminal.process.stdin.end("0 0\n0 1\n2 2\n");
  const ada = await server.signIn("Ada");
  const [, code] = await terminal.waitForLine(/Room code: (\w+)/);
  await press(ada, `Join ${code}`);
  await play([ada, ada], "537");
  await terminal.waitForLine(/Ada wins with three in a row/);
  assert.deepEqual(await terminal.exit, [0, null]);
});

test("a quick match pairs two people, and a bot plays at once", async (t) => {
  const server = await TestServer.open(t);
  const pages = [await server.signIn("Ada"), await server.signIn("Bob")];
  for (const page of pages) await press(page, "Quick match");
  for (const page of pages) await page.getByRole("timer").waitFor();
  assert.equal(pages[0].url(), pages[1].url());

  await press(pages[0], "Lobby");
  await pages[0].getByRole("button", { name: "Play a bot" }).first().click();
  await press(pages[0], "Hard");
  await play(pages, "1");
  await pages[0].getByRole("button", { name: "centre: O" }).waitFor();
});
