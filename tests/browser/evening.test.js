// An evening of tournaments: the host's phone, the players' phones and the projector.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Crowd, assertLegible, namesOf } from "./crowd.js";
import {
  PHONE,
  PROJECTOR,
  TestServer,
  assertAccessible,
  follow,
  press,
  sees,
  status,
} from "./harness.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
/** This many of the evening's 24 have a page of their own, and the rest are in a crowd. */
const PHONES = Number(process.env.PHONES ?? 2);
/** A whole tournament is played in this time. It only keeps a failure from hanging. */
const LONG = { timeout: 600_000 };

async function plan(host, choices, verb) {
  await host.getByText("More settings").click();
  for (const [label, choice] of Object.entries(choices))
    await host.getByRole("combobox", { name: label, exact: true }).selectOption({ label: choice });
  await press(host, verb);
  await host.locator("dialog").waitFor({ state: "detached" });
}

async function scan(server, name, path) {
  const page = await server.device(path, SMALL_PHONE);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join the tournament");
  await page.locator(".entrants .own").waitFor();
  return page;
}

/** Has a page make a move whenever its turn comes, with the keys that a player would use. */
function playOn(page) {
  const play = () => {
    if (globalThis.isHeld || !document.querySelector("main.room .status.own")) return;
    const game = document.querySelector("h1").textContent;
    const keys =
      { Words: ".", Bowling: "Enter" }[game] ?? String(1 + Math.floor(Math.random() * 9));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys, bubbles: true }));
  };
  return page.evaluate(`setInterval(${play}, 60)`);
}

/** Enters a crowd, whose clients then go to their matches and play. */
async function enter(crowd, code) {
  for (let index = 0; index < crowd.size; index++)
    await crowd.ask(index, { type: "join_tournament", tournament: code });
  await crowd.page.evaluate(() => {
    const actionIn = ({ board, letters }) => {
      if (letters !== undefined) return { done: true };
      if (!board)
        return { throw: { board: 20, target: 17 + 4 * Math.random(), speed: 8, spin: 0.2 } };
      const square = board.join("").indexOf(".");
      return { row: Math.floor(square / 3), col: square % 3 };
    };
    for (const client of globalThis.players) {
      const step = async () => {
        const [wanted, room] = [client.tournament?.your_room, client.room];
        const turn = room?.to_move.find(({ seat }) => room.seats[seat].player === client.player);
        if (wanted && wanted !== room?.code) await client.request({ type: "join", room: wanted });
        else if (turn)
          await client.request({ type: "play", turn: turn.turn, action: actionIn(room.view) });
        setTimeout(step, turn ? 0 : 40);
      };
      step();
    }
  });
}

async function kill(server) {
  await server.stop();
  await server.start();
}

test("an evening of 24 runs through three games to its overall table, whoever is late, absent or killed", async (t) => {
  const server = await TestServer.open(t);
  const host = await server.signIn("Miss Lee", "/", SMALL_PHONE);
  const clock = (unit) => ({ [`Time for a ${unit}`]: "300 seconds" });
  await press(host, "Host one");
  await sees(host, "For 16: 4 rounds, about");
  const words = { Game: "Words", Rounds: "1", "Heats for each player": "1", ...clock("hand") };
  await plan(host, { ...words, "Break between rounds": "5 seconds" }, "Make the tournament");
  const path = new URL(host.url()).pathname;
  await press(host, "Add a game after this");
  const swiss = { Game: "Tic-tac-toe", "Swiss rounds": "3", ...clock("turn") };
  await plan(host, { ...swiss, "Break between rounds": "5 seconds" }, "Add it");
  await press(host, "Add a game after this");
  const knockout = { Game: "Bowling", Format: "Knockout", ...clock("turn") };
  await plan(
    host,
    { ...knockout, "Wait for the absent": "30 seconds", "Break between rounds": "None" },
    "Add it",
  );

  const projector = await server.device(path.replace("/t/", "/screen/"), PROJECTOR);
  const names = namesOf(23).reverse();
  const phones = [];
  for (const name of names.splice(0, PHONES - 1)) phones.push(await scan(server, name, path));
  const [ada, crowd] = [phones[0], await Crowd.of(server, names)];
  await enter(crowd, path.slice(3));
  await sees(projector, "23 entrants so far");
  await assertLegible(projector, true);
  await assertAccessible(host);

  await press(host, "Start");
  await status(ada, "Your turn");
  await kill(server);
  await ada.reload();
  await status(ada, "Your turn");
  await Promise.all(phones.map(playOn));
  await projector.getByText("Overall so far").waitFor(LONG);

  // One phone holds up the first round, so that there is time for a latecomer and a correction.
  await ada.evaluate(() => (globalThis.isHeld = true));
  await press(host, "Start");
  await ada.locator("main.room").waitFor();
  const late = await scan(server, "Latecomer", path);
  await playOn(late);
  const wrong = host.locator(".pairings li", { hasText: "Replay" }).first();
  await wrong.getByRole("button", { name: "Set the result" }).click();
  await press(host, "A draw");
  await sees(host, "Set by the host");
  await projector.locator(".panel").first().waitFor();
  await assertLegible(projector, true);
  await assertAccessible(host);
  await ada.evaluate(() => (globalThis.isHeld = false));
  await host.locator(".status", { hasText: "24 entrants so far" }).waitFor(LONG);

  await crowd.page.evaluate(() => globalThis.players[0].close());
  await press(host, "Start");
  await projector.locator(".panel").first().waitFor();
  await assertLegible(projector, true);
  await kill(server);
  await projector.getByText("Overall, ").waitFor(LONG);
  await projector.getByRole("list", { name: "Podium" }).waitFor();
  await assertLegible(projector, true);
  assert.equal(await projector.getByRole("list", { name: "Overall" }).locator("li").count(), 24);
  for (const phone of [...phones, late]) await status(phone, "Overall, ");
  await assertAccessible(ada);

  await follow(host, "Lobby");
  await follow(host, "History");
  await follow(host, "Tournaments");
  await follow(host, "Results Bowling");
  await sees(host, "A walkover");
  assert.equal(await host.getByText("A walkover").count(), 1);
  await follow(host, "Replay");
  await host.locator("main.replay").waitFor();
});

test("64 are legible in a table and a bracket, one box takes either code, and the table is saved with names as text", async (t) => {
  const server = await TestServer.open(t, ["--no-rate-limits"]);
  const crowd = await Crowd.of(server, ["Host", "=1+1;@x", ...namesOf(62)]);
  const create = (fields) =>
    crowd.ask(0, {
      type: "create_tournament",
      game: "tic-tac-toe",
      entered: false,
      break_seconds: 0,
      ...fields,
    });
  const { tournament } = await create({ format: "swiss" });
  const direct = (tournament, order) => crowd.ask(0, { type: "direct", tournament, order });
  const projector = await server.device(`/screen/${tournament}`, PROJECTOR);
  for (let index = 1; index < 64; index++)
    await crowd.ask(index, { type: "join_tournament", tournament });
  const ada = await server.signIn("Ada", "/", SMALL_PHONE);
  await ada.getByLabel("Room code").fill(tournament.toLowerCase());
  await press(ada, "Go");
  await sees(projector, "64 entrants so far");
  await assertLegible(projector);

  await direct(tournament, { do: "start" });
  await sees(projector, "32 pairings to finish");
  assert.equal(await projector.locator(".big-table li").count(), 64);
  await assertLegible(projector);
  await status(ada, "Waiting for");
  await press(ada, "Tournament", "Menu");
  const [download] = await Promise.all([
    ada.waitForEvent("download"),
    press(ada, "Save the table as CSV"),
  ]);
  assert.match(
    await readFile(await download.path(), "utf8"),
    /^\ufeff"rank",.*\r\n"1","'=1\+1;'@x",/,
  );

  // Whoever has withdrawn is not entered again by a reload.
  await press(ada, "Menu", "Withdraw", "Yes, withdraw");
  await ada.reload();
  await press(ada, "Come back");
  await ada.getByRole("button", { name: "Come back" }).waitFor({ state: "detached" });

  await direct(tournament, { do: "end" });
  const next = await create({ format: "knockout", after: tournament });
  await direct(next.tournament, { do: "start" });
  await projector.locator(".bracket").waitFor();
  await assertLegible(projector);
  await status(ada, "Waiting for");
});

test("a page that turns to the table just as its match is called still ends up in the match", async (t) => {
  const server = await TestServer.open(t);
  const host = await Crowd.of(server, ["Host"]);
  const create = { type: "create_tournament", game: "tic-tac-toe", format: "swiss" };
  const { tournament } = await host.ask(0, create);
  const ada = await scan(server, "Ada", `/t/${tournament}`);
  await ada.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text);
      if (JSON.parse(text).type !== "join") return;
      WebSocket.prototype.send = send;
      dispatchEvent(new PopStateEvent("popstate"));
    };
  });
  await host.ask(0, { type: "direct", tournament, order: { do: "start" } });
  await ada.locator("main.room").waitFor();
});

// The evening's matches and places fall by chance, so it shows only some names in each place.
test("every name is legible in live tic-tac-toe and bowling, and on the podium", async (t) => {
  const server = await TestServer.open(t, ["--no-rate-limits"]);
  const crowd = await Crowd.of(server, namesOf(4));
  const projector = await server.device("/", PROJECTOR);
  const checkEachName = async (place) => {
    const ids = await crowd.page.evaluate(() => globalThis.players.map((it) => it.player));
    for (const start of [0, 4, 8]) {
      const names = namesOf(12).slice(start, start + 4);
      for (const [index, name] of names.entries())
        await server.admin({ type: "rename", player: ids[index], name });
      for (const name of names) await place.getByText(name, { exact: true }).waitFor();
      await assertLegible(projector);
    }
  };

  for (const game of ["tic-tac-toe", "bowling"]) {
    const create = { type: "create_tournament", game, format: "swiss", turn_seconds: 300 };
    const { tournament } = await crowd.ask(0, { ...create, rounds: 1 });
    const direct = (order) => crowd.ask(0, { type: "direct", tournament, order });
    for (const index of [1, 2, 3]) await crowd.ask(index, { type: "join_tournament", tournament });
    await direct({ do: "start" });
    for (const index of [0, 1, 2, 3]) {
      const ownRoom = (index) => globalThis.players[index].tournament?.your_room;
      const room = await (await crowd.page.waitForFunction(ownRoom, index)).jsonValue();
      await crowd.ask(index, { type: "join", room });
    }
    await projector.goto(`${server.origin}/screen/${tournament}`);
    await projector.locator(".panel").nth(1).waitFor();
    await checkEachName(projector.locator(".panel .board"));

    const pairings = await crowd.page.evaluate(() => globalThis.players[0].tournament.pairings);
    await direct({ do: "set_result", pairing: pairings[0].id, places: [1, 2] });
    await direct({ do: "set_result", pairing: pairings[1].id, places: [1, 1] });
    await projector.locator(".podium").waitFor();
    await checkEachName(projector.locator(".big-table"));
  }
});
