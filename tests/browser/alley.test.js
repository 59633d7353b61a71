// A night at a real alley, with several phones on one sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Crowd } from "./crowd.js";
import {
  TestServer,
  PHONE,
  TIMEOUT_MS,
  assertAccessible,
  follow,
  newRoom,
  pauseClock,
  press,
  sees,
  status,
} from "./harness.js";

/** This outlasts both the guard after another's entry and that against a double tap. */
const SETTLE_MS = 1000;
const ALLEY = { Where: "At a real alley" };

/** Gives whole numbers below a bound, the same in every run. */
function seeded(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** A phone whose messages are each held up a little, and whose clock moves only when the test says. */
class Phone {
  #sockets = new Set();
  isLocked = false;

  static async open(server, name, path, random) {
    const phone = new Phone();
    phone.page = await server.signIn(name, path, { ...PHONE, clock: true });
    await phone.page.routeWebSocket(/\/ws/, (near) => {
      if (phone.isLocked) return near.close();
      const far = near.connectToServer();
      phone.#sockets.add(near);
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        let queue = Promise.resolve();
        const later = () => new Promise((resolve) => setTimeout(resolve, random(25)));
        from.onMessage((text) => (queue = queue.then(later).then(() => to.send(text))));
      }
    });
    await phone.page.reload();
    return phone;
  }

  async lock() {
    this.isLocked = true;
    await Promise.all([...this.#sockets].map((socket) => socket.close()));
    await sees(this.page, "Offline");
  }

  /** Waits until the sheet has this many balls, and it is safe to tap. */
  async catchUp(balls) {
    const count = () =>
      !document.querySelector(".offline, .keys .primary[aria-disabled]") &&
      document.querySelectorAll(".marks b").length;
    const limit = Date.now() + TIMEOUT_MS;
    for (let seen; (seen = await this.page.evaluate(count)) !== balls;) {
      if (Date.now() > limit) assert.equal(seen, balls, await this.page.innerText("#app"));
      await this.page.clock.fastForward(100);
    }
    await this.page.clock.fastForward(SETTLE_MS);
  }

  key(mark) {
    return this.page.locator(".keys button").nth("123456789-X".indexOf(mark.replace("/", "X")));
  }
}

/** Makes up a game, as frames of marks, and scores it. */
function gameOf(random) {
  const pins = [];
  const frames = Array.from({ length: 10 }, (_, frame) => {
    let [marks, standing] = ["", 10];
    do {
      const isFresh = standing === 10 && !marks.endsWith("-");
      const fell = random(10) < 7 ? standing : random(standing);
      marks += fell === standing ? (isFresh ? "X" : "/") : fell || "-";
      pins.push(fell);
      standing = standing - fell || 10;
    } while (marks.length < (frame < 9 ? 2 - marks.includes("X") : 2 + /[X/]/.test(marks)));
    return marks;
  });
  let [total, at] = [0, 0];
  for (const marks of frames) {
    total += pins[at] + pins[at + 1] + (/[X/]/.test(marks) ? pins[at + 2] : 0);
    at += marks.length;
  }
  return { frames, total };
}

const sheetOn = (page) =>
  page
    .locator(".sheet")
    .evaluateAll((sheets) =>
      Object.fromEntries(
        sheets.map((sheet) => [
          sheet.querySelector(".head span").textContent,
          [...sheet.querySelectorAll(".marks")].map((marks) => marks.textContent),
        ]),
      ),
    );

async function addGuest(page, name) {
  await press(page, "Add a guest");
  await page.getByLabel("Who shares").fill(name);
  await press(page, "Seat them");
}

const tapName = (page, name) => page.locator(".sheet .head", { hasText: name }).click();

test("four phones keep a series of three for six, through delays, double taps, a locked phone and a kill", async (t) => {
  const [server, random, delay] = [await TestServer.open(t), seeded(20), seeded(7)];
  const names = ["Ada", "Gran", "Bob", "Kit", "Cy", "Dee"];
  const phones = [await Phone.open(server, "Ada", "/", delay)];
  const room = await newRoom(phones[0].page, "Bowling", { ...ALLEY, Players: "6" });
  await addGuest(phones[0].page, "Gran");
  await sees(phones[0].page, "2 of 6");
  for (const name of ["Bob", "Cy", "Dee"]) {
    phones.push(await Phone.open(server, name, room, delay));
    if (name !== "Bob") continue;
    await addGuest(phones[1].page, "Kit");
    await sees(phones[1].page, "4 of 6");
  }
  const [ada, bob, , dee] = phones;
  await tapName(bob.page, "Kit");
  await press(bob.page, "Set a handicap");
  await bob.page.getByLabel("average").fill("171.9");
  await press(bob.page, "Save");
  await sees(dee.page, "Kit’s handicap is now 53.");
  await Promise.all(phones.map(({ page }) => pauseClock(page)));

  const series = [];
  for (const number of [1, 2, 3]) {
    const games = names.map(() => gameOf(random));
    const balls = games[0].frames.flatMap((_, frame) =>
      games.flatMap(({ frames }) => [...frames[frame]]),
    );
    for (const [index, mark] of balls.entries()) {
      if (number === 1 && index === 40) await bob.lock();
      if (number === 2 && index === 20) {
        // The phone wakes on a sheet of the game before, and its first tap is for that.
        await bob.key("1").click();
        bob.isLocked = false;
      }
      if (number === 3 && index === 30) {
        await server.stop();
        await server.start();
        // The last ball may not have been stored, and its phone needs time to pass to send it again.
        await Promise.all(phones.map((it) => it.catchUp(index)));
      }
      const awake = phones.filter((phone) => !phone.isLocked);
      const [phone] = awake.splice(random(awake.length), 1);
      const slip = index < balls.length - 1 ? random(6) : -1;
      const tappers = slip === 0 ? [phone, awake[random(awake.length)]] : [phone];
      await Promise.all(tappers.map((it) => it.catchUp(index)));
      for (const tapper of slip === 1 ? [phone, phone] : tappers)
        await tapper.key(mark).dispatchEvent("click");
    }
    const bowled = Object.fromEntries(names.map((name, seat) => [name, games[seat].frames]));
    for (const phone of phones.filter(({ isLocked }) => !isLocked)) {
      await phone.catchUp(balls.length);
      assert.deepEqual(await sheetOn(phone.page), bowled);
    }
    series.push({ bowled, totals: games.map(({ total }) => total) });
    if (number < 3) await press(dee.page, "Next game", "Yes, start the next game");
  }

  for (const [seat, name] of names.entries()) {
    const scores = series.map(({ totals }) => totals[seat]);
    const [sum, handicap] = [scores.reduce((a, b) => a + b), name === "Kit" ? 53 : 0];
    const cells = [...scores.map((it) => `${it}${it + handicap}`), `${sum}${sum + 3 * handicap}`];
    assert.deepEqual(
      await bob.page.locator(".series tr", { hasText: name }).locator("td").allTextContents(),
      cells,
    );
  }
  await ada.page.clock.resume();
  await assertAccessible(ada.page);
  await follow(ada.page, "Sheet of game 1");
  await ada.page.locator(".replay .status.over").waitFor();
  assert.deepEqual(await sheetOn(ada.page), series[0].bowled);
  await follow(ada.page, "History");
  await ada.page.locator(".match").nth(2).waitFor();
  assert.equal(await ada.page.locator(".match li").count(), 18);
});

/** Ada has a phone, and Bob and Cy only send requests. */
async function openSheet(t, device = PHONE) {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada", "/", { ...device, clock: true });
  const room = await newRoom(ada, "Bowling", { ...ALLEY, Players: "3" });
  const others = await Crowd.of(server, ["Bob", "Cy"]);
  await others.join(room);
  const { match } = await others.room();
  await status(ada, "Your turn");
  await pauseClock(ada);
  const amend = (seat, change) => others.ask(0, { type: "amend", match, seat, change });
  return { server, room, ada, others, amend };
}

test("an entry in progress outlasts others' news, and a late one is told who was first", async (t) => {
  const { ada, others, amend } = await openSheet(t);
  await press(ada, "Pin 7 stands");
  await amend(0, { handicap: 20 });
  await sees(ada, "Entered by Bob");
  await press(ada, "Pin 10 stands", "Left 7-10");
  await sees(ada, "leaving the 7-10 split");

  await tapName(ada, "Cy");
  await press(ada, "Enter their ball next");
  await others.play(0, 0, { pins: 1 });
  await sees(ada, "Ada felled 1 pin");
  await press(ada, "9");
  await sees(ada, "Cy felled 9 pins");

  await ada.getByRole("button", { name: "Correct Cy, frame 1" }).click();
  await others.play(0, 2, { pins: 0 });
  await press(ada, "8", "Save");
  await sees(ada, "Frame 1 has changed since you saw it, and now reads 9-.");
  await press(ada, "Close", "Strike");
  await sees(ada, "Not entered. Bob was first: Cy missed.");

  await ada.clock.fastForward(SETTLE_MS);
  await ada.getByRole("button", { name: "Correct Ada, frame 1" }).click();
  await press(ada, "7", "Split", "2", "Save");
  await sees(ada, "Ada’s frame 1 is now (7)2.");
  await press(ada, "Undo the correction");
  await sees(ada, "Ada’s frame 1 is now (8)1.");
  assert.deepEqual(
    Object.values(await sheetOn(ada)).map(([first]) => first),
    ["81", "", "9-"],
  );
});

test("people come late, go home and are renamed, and the game is ended when only the absent are left", async (t) => {
  const { server, room, ada, others, amend } = await openSheet(t);
  const dee = await server.signIn("Dee", room);
  await press(dee, "Take a seat");
  for (const name of ["Grna", "grna"]) {
    await press(dee, "Menu");
    await addGuest(dee, name);
    await sees(ada, "Grna");
  }
  await sees(dee, "Give another name");
  await press(dee, "Close");
  await tapName(dee, "Grna");
  await press(dee, "Rename them");
  await dee.getByLabel("Their name").fill("Gran");
  await press(dee, "Save");
  await sees(ada, "Grna is now called Gran.");
  await tapName(dee, "Gran");
  await press(dee, "Take them off the sheet", "Yes, take them off");
  await ada.locator(".sheet").nth(4).waitFor({ state: "detached" });

  for (const seat of [1, 1]) await others.play(0, seat, { pins: 10 });
  await amend(1, { gone: true });
  await ada.locator(".head", { hasText: /^Bobgone30$/ }).waitFor();
  await press(dee, "Menu", "I am going home");
  for (const seat of [0, 2]) await amend(seat, { away: true });
  await press(ada, "End the game", "Yes, end it");
  await status(dee, "Ended early: Bob ahead with 30");

  await press(dee, "Next game");
  await press(ada, "Next game", "Yes, start the next game");
  await dee.locator("dialog").waitFor({ state: "detached" });
});

test("the keypad, the bowler who is up and all that a throw needs are in view on any phone", async (t) => {
  const { server, ada, others } = await openSheet(t);
  for (const guest of ["Gran", "Kit", "Lee"]) await others.ask(0, { type: "add_seat", guest });
  for (let ball = 0; ball < 28; ball++) await others.play(0, ball % 6, { pins: 10 });
  await status(ada, "Kit’s turn");
  const mei = await server.signIn("Mei");
  await newRoom(mei, "Bowling", { Players: "4" });
  for (let bot = 0; bot < 3; bot++) await press(mei, "Add a bot", "Easy");
  await mei.getByRole("button", { name: "Throw", disabled: false }).waitFor();
  // A trial click would scroll the page while it waited for the guard against double taps to end.
  await mei.waitForFunction(() => !document.documentElement.getAnimations().length);
  const outOfView = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((it) => {
        const { left, right, top, bottom } = it.getBoundingClientRect();
        const edges = [top + 3, bottom - 3].map((y) =>
          document.elementFromPoint((left + right) / 2, y),
        );
        return left < 0 || right > innerWidth || !edges.every((edge) => it.contains(edge));
      })
      .map((it) => it.outerHTML.slice(0, 80));
  for (const [width, height] of [
    [320, 553],
    [375, 553],
    [390, 720],
    [568, 320],
    [844, 340],
  ]) {
    for (const page of [ada, mei]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => dispatchEvent(new Event("resize")));
      const hidden = await page.evaluate(
        outOfView,
        ".keypad button, .undo, .sheet.up, .picture, .controls :is(input, button)",
      );
      assert.deepEqual(hidden, [], `${width}×${height}`);
    }
  }
});
