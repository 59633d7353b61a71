// A whole class with a projector: what the back row sees, and what each phone does.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Crowd, assertLegible, namesOf } from "./crowd.js";
import {
  TestServer,
  PHONE,
  PROJECTOR,
  assertAccessible,
  newRoom,
  pauseClock,
  press,
  sees,
  status,
} from "./harness.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Starts a server on which any two letters are a word. */
async function openWithEasyWords(t) {
  const [folder, letters] = [
    await mkdtemp(join(tmpdir(), "turnhall-")),
    [..."abcdefghijklmnopqrstuvwxyz"],
  ];
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, "words.txt");
  await writeFile(file, letters.flatMap((a) => letters.map((b) => `${a}${b}\n`)).join(""));
  return TestServer.open(t, ["--words", file]);
}

const isInView = (locator) =>
  locator.evaluate(
    (it) => it.getBoundingClientRect().top >= 0 && it.getBoundingClientRect().bottom <= innerHeight,
  );

test("30 pupils play three timed rounds before a projector, through a kill in a pause", async (t) => {
  const server = await openWithEasyWords(t);
  const teacher = await server.signIn("Ms Lee", "/", SMALL_PHONE);
  const choices = {
    Players: "30",
    "Time for a hand": "300 seconds",
    "I only host": true,
    "Only for those": true,
  };
  const room = await newRoom(teacher, "Words", choices);
  await press(teacher, "Menu", "Show on a big screen");
  const link = await teacher
    .getByRole("link", { name: "Open it on this device" })
    .getAttribute("href");
  await press(teacher, "Close");
  const projector = await server.device(link, PROJECTOR);
  await projector.getByAltText("QR code").waitFor();
  const crowd = await Crowd.of(server, namesOf(28));
  await crowd.join(room);
  const phones = [await server.signIn("Ada", room, SMALL_PHONE)];
  await sees(projector, "29 of 30 seats taken");
  await assertLegible(projector, true);
  phones.push(await server.signIn("Bob", room, SMALL_PHONE));
  const [ada, bob] = phones;

  const totals = Array(30).fill(0);
  for (const round of [1, 2, 3]) {
    for (const phone of phones) await status(phone, `Your turnRound ${round} of 3`);
    assert(await isInView(ada.locator(".rack")));
    const { hand, values } = (await crowd.room()).view;
    /** Gives the word that starts at a tile, and adds its score to a seat's. */
    const spell = (seat, tile) => {
      totals[seat] += 2 * (values[tile] + values[tile + 1]);
      return hand.slice(tile, tile + 2);
    };
    for (let seat = 0; seat < 28; seat++) {
      if (seat % 7 < 6) await crowd.play(seat, seat, { word: spell(seat, (seat + round) % 6) });
      await crowd.play(seat, seat, { done: true });
    }
    const word = spell(28, 0);
    await ada.getByLabel("Your word", { exact: true }).fill(word);
    await press(ada, "Play word");
    await ada.locator(".played li").waitFor();
    await press(ada, "End hand");
    await sees(projector, `Round ${round} of 3 · 29 of 30 have finished`);
    assert.equal(await projector.locator(".best-words").count(), 0);
    await assertLegible(projector, round === 2);
    if (round === 2) await assertAccessible(ada);
    await press(bob, "End hand");
    if (round === 3) break;

    await sees(projector, `Round ${round} of 3 is over`);
    if (round === 1) {
      // With the server gone the pause stays on every screen, and it starts again afterwards.
      for (const phone of phones) await status(phone, "Round 1 is over");
      await server.stop();
      await assertLegible(projector, true);
      await assertAccessible(ada);
      const score = 2 * (values[0] + values[1]);
      assert.equal(
        await ada.locator(".reveal .own").textContent(),
        `You${word}\u00a0${score}${score}`,
      );
      for (const part of [".clock", ".reveal", ".places .own"])
        assert(await isInView(ada.locator(part)), part);
      await press(ada, "Full table");
      assert.equal(await ada.locator(".reveal tbody tr:not(.best)").count(), 30);
      await ada.locator(".reveal .best").scrollIntoViewIfNeeded();
      await server.start();
    }
  }

  const place = 1 + totals.filter((total) => total > totals[28]).length;
  await ada
    .locator(".status.over")
    .getByText(new RegExp(`You are (joint )?${place}.. of 30`))
    .waitFor();
  await projector
    .locator(".podium .place-1", { hasText: `1st · ${Math.max(...totals)} points` })
    .waitFor();
  assert.deepEqual(
    (await projector.locator(".leaderboard strong").allTextContents()).map(Number),
    totals,
  );
  await assertLegible(projector, true);
  await assertAccessible(ada);

  await press(ada, "Menu", "Watch the replay");
  await press(ada, "Forward a move");
  await sees(ada, /^Maximiliana… plays .. for \d+ points/);
});

test("a word that the round's end cuts short stays out of the next, and wide letters are letters", async (t) => {
  const server = await openWithEasyWords(t);
  const ada = await server.signIn("Ada", "/", { ...SMALL_PHONE, clock: true });
  const [{ token }] = await ada.evaluate(() => JSON.parse(localStorage["turnhall.players"]));
  const twin = await Crowd.of(server, [{ token }]);
  const create = {
    type: "create",
    game: "words",
    seats: 1,
    turn_seconds: 300,
    options: { rounds: 2 },
  };
  await ada.goto(`${server.origin}/r/${(await twin.ask(0, create)).room}`);
  const box = ada.getByLabel("Your word", { exact: true });
  await box.pressSequentially("do");
  await pauseClock(ada);
  await twin.play(0, 0, { done: true });
  await sees(ada, "The round ended before “do” was played.");
  await box.pressSequentially("g");
  assert.equal(await box.inputValue(), "");

  await ada.clock.fastForward(1000);
  const word = (await twin.room()).view.hand.slice(0, 2);
  await box.fill(String.fromCharCode(...[...word].map((letter) => letter.charCodeAt(0) + 0xfee0)));
  await sees(ada, "× 2 letters");
  await box.press("Enter");
  await ada.locator(".played li", { hasText: word }).waitFor();
});

test("a room of words for a class has a clock unless its owner takes that off", async (t) => {
  const server = await TestServer.open(t);
  const [teacher, watcher] = [await server.signIn("Ms Lee"), await Crowd.of(server, ["Ada"])];
  const clockOf = async (choices) => {
    await teacher.goto(server.origin);
    const room = (await newRoom(teacher, "Words", choices)).split("/").at(-1);
    await watcher.ask(0, { type: "watch", room });
    return (await watcher.room()).turn_seconds ?? null;
  };
  assert.equal(await clockOf({ Players: "30" }), 120);
  assert.equal(await clockOf({ Players: "30", "Time for a hand": "No clock" }), null);
  assert.equal(await clockOf({ Players: "4" }), null);
});

test("seven tiles lie in one row or as four and three, at every width", async (t) => {
  const ada = await (await TestServer.open(t)).signIn("Ada");
  await newRoom(ada, "Words", { Players: "Just me" });
  for (let width = 320; width <= 720; width += 20) {
    await ada.setViewportSize({ width, height: 800 });
    const tops = await ada.locator(".letter").evaluateAll((all) => all.map((it) => it.offsetTop));
    assert([4, 7].includes(tops.filter((top) => top === tops[0]).length), `${width} px`);
  }
});

test("twelve bowlers' frames fit the projector, and each total stands beside its name", async (t) => {
  const server = await TestServer.open(t);
  const [names, projector] = [
    namesOf(12).with(2, "Sammy"),
    await server.device("/screen", PROJECTOR),
  ];
  const keeper = await Crowd.of(server, names.slice(0, 1));
  await keeper.ask(0, {
    type: "create",
    game: "bowling",
    seats: 12,
    options: { mode: "scorekeeper" },
  });
  for (const guest of names.slice(1)) await keeper.ask(0, { type: "add_seat", guest });
  const { match } = await keeper.room();
  const amend = (seat, change) => keeper.ask(0, { type: "amend", match, seat, change });
  for (let seat = 0; seat < 12; seat++) {
    await amend(seat, { handicap: seat });
    for (let frame = 1; frame <= 9; frame++) await amend(seat, { frame, balls: "X" });
  }
  await projector.locator(".marks b").nth(107).waitFor();
  await assertLegible(projector);
  for (let seat = 0; seat < 12; seat++) await amend(seat, { frame: 10, balls: "XXX" });
  await sees(projector, "Pupil 12 wins with 311");
  const rows = projector.locator(".sheet");
  assert.deepEqual(await rows.locator(".name > span").allTextContents(), names.toReversed());
  assert.deepEqual(
    await rows.locator("strong").allTextContents(),
    names.map((_, at) => `${311 - at}`),
  );
  assert.equal(await rows.locator(".total span").first().textContent(), "300+11");
  await assertLegible(projector, true);
});

test("the projector finds a match behind 50 finished rooms, and has it back as soon as its player is", async (t) => {
  const server = await TestServer.open(t, ["--no-rate-limits"]);
  const ada = await server.signIn("Ada");
  const room = await newRoom(ada, "Bowling", { Players: "Just me" });
  const bob = await Crowd.of(server, ["Bob"]);
  for (let count = 0; count < 51; count++) {
    await bob.ask(0, { type: "create", game: "words", seats: 1 });
    await bob.play(0, 0, { done: true });
  }
  const projector = await server.device("/screen", { ...PROJECTOR, clock: true });
  await sees(projector, "Ada’s turn");
  await assertLegible(projector);

  await press(ada, "Lobby");
  await pauseClock(projector);
  while (await projector.locator(".panel").count()) await projector.clock.fastForward(13_000);
  await ada.goto(server.origin + room);
  await sees(projector, "Ada’s turn");

  await press(ada, "Menu", "Resign", "Yes, resign");
  await sees(projector, "The match is over");
  await projector.clock.runFor(120_000);
  assert.equal(await projector.locator(".panel").count(), 1);
});

test("a locked room's screen opens on its owner's device, and elsewhere once it is unlocked", async (t) => {
  const server = await TestServer.open(t);
  const teacher = await server.signIn("Ms Lee");
  const screen = (await newRoom(teacher, "Words", { Players: "5" })).replace("/r/", "/screen/");
  await press(teacher, "Room controls", "Lock the room");
  await sees(teacher, "Unlock the room");
  const [own, other] = [await server.tab(teacher.context(), screen), await server.device(screen)];
  await sees(other, "This room is locked.");
  await sees(own, "1 of 5 seats taken");
  await press(teacher, "Unlock the room");
  await sees(other, "1 of 5 seats taken");
  await sees(await server.device("/screen/XXXX"), "no room");
});
