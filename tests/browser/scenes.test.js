// Games of someone's own, which the page draws from their scenes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Crowd, assertLegible, namesOf } from "./crowd.js";
import {
  TestServer,
  PHONE,
  PROJECTOR,
  assertAccessible,
  follow,
  newRoom,
  press,
  sees,
  status,
} from "./harness.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const screenOf = (server, room) => server.device(room.replace("/r/", "/screen/"), PROJECTOR);

test("connect four is played on two phones before a projector, through a kill, and replayed", async (t) => {
  const server = await TestServer.open(t, [], "examples/connect_four");
  const ada = await server.signIn("Ada", "/", SMALL_PHONE);
  const room = await newRoom(ada, "Connect Four");
  const [bob, projector] = [
    await server.signIn("Bob", room, SMALL_PHONE),
    await screenOf(server, room),
  ];
  for (const [move, column] of [4, 5, 4, 5, 4, 5].entries()) {
    await press(move % 2 ? bob : ada, `column ${column}, row 1`);
    if (move !== 2) continue;
    await status(bob, "Your turn");
    await server.stop();
    await server.start();
  }
  await status(ada, "Your turn");
  await ada.getByRole("log").getByText("column 5, row 4, Bob").waitFor();
  await assertAccessible(ada);
  await ada.locator(".scene button:not([aria-disabled])").first().waitFor();
  for (const key of [...Array(4).fill("ArrowRight"), "Enter"]) await ada.keyboard.press(key);
  await sees(projector, "Ada wins");
  assert.equal(await projector.locator(".marked .seat-0").count(), 4);
  await assertLegible(projector, true);

  await press(bob, "Menu", "Watch the replay");
  await press(bob, "Forward a move");
  await bob.getByRole("button", { name: "column 4, row 6, Ada, marked" }).waitFor();
  await bob.goto(`${server.origin}/standings`);
  await follow(bob, "Ada");
  await bob.locator(".match", { hasText: "Connect Four" }).waitFor();
});

test("liar's dice for six takes its option, keeps its secrets through a kill, and ends from its cells alone", async (t) => {
  const server = await TestServer.open(t, [], "examples/liars_dice");
  const ada = await server.signIn("Ada", "/", SMALL_PHONE);
  const room = await newRoom(ada, "Liar's Dice", { Players: "6", "Dice each": "1" });
  const [crowd, projector] = [await Crowd.of(server, namesOf(5)), await screenOf(server, room)];
  await crowd.join(room);
  await sees(ada, "No bid yet on the 6 dice");
  assert.equal(await ada.getByRole("group", { name: "Your dice" }).getByRole("img").count(), 1);
  for (let moves = 0, state; (state = await crowd.room()).phase === "playing"; moves++) {
    const [{ seat, turn }] = state.to_move;
    if (moves === 1) {
      const dice = ada.getByRole("group", { name: "Your dice" });
      const before = await dice.ariaSnapshot();
      await server.stop();
      await sees(ada, "Reconnecting");
      await server.start();
      await ada.locator(".banners", { hasText: "Reconnecting" }).waitFor({ state: "hidden" });
      assert.equal(await dice.ariaSnapshot(), before);
    }
    if (moves === 2) {
      await sees(projector, "lost a die");
      assert.equal(await projector.locator(".scene-row").count(), 0);
      await assertLegible(projector, true);
      await assertAccessible(ada);
    }
    if (seat > 0) {
      const cells = (await crowd.room(seat - 1)).scene.flatMap((part) => part.cells ?? []);
      await crowd.play(seat - 1, seat, cells.find((cell) => cell.action).action);
    } else {
      await ada.locator(".scene button").first().click();
      await crowd.page.waitForFunction(
        (turn) => globalThis.players[0].room.to_move[0]?.turn !== turn,
        turn,
      );
    }
  }
  await status(ada, "wins");
});

test("a piece is moved by two taps, a box is typed in, and a scene's text stays text", async (t) => {
  const server = await TestServer.open(t, [], "examples/connect_four");
  const ada = await server.signIn("Ada", "/", SMALL_PHONE);
  const scene = [
    { type: "text", text: "<img src=x>" },
    { type: "hologram" },
    {
      type: "grid",
      columns: 2,
      cells: [{ seat: 0, moves: [{ to: 3, action: 0 }] }, {}, {}, { label: "home" }],
    },
    { type: "input", label: "Your guess", field: "guess" },
  ];
  const played = [];
  // The real server runs the room, and only its scene and the answers to moves are replaced.
  await ada.routeWebSocket(/\/ws/, (near) => {
    const far = near.connectToServer();
    near.onMessage((text) => {
      const request = { ...JSON.parse(text), patches: false };
      if (request.type === "play") played.push(request.action);
      far.send(
        JSON.stringify(request.type === "play" ? { type: "ping", id: request.id } : request),
      );
    });
    far.onMessage((text) => near.send(JSON.stringify({ ...JSON.parse(text), scene })));
  });
  await ada.reload();
  await newRoom(ada, "Connect Four");
  await press(ada, "Add a bot", "Easy");
  await sees(ada, "<img src=x>");
  assert(await ada.getByRole("button", { name: "home" }).isDisabled());
  await press(ada, "column 1, row 1, Ada", "home");
  await ada.getByLabel("Your guess").fill("seven");
  await ada.locator(".scene").getByRole("button", { name: "Send" }).click();
  await ada.waitForFunction(() => !document.querySelector(".scene input").value);
  assert.deepEqual(played, [0, { guess: "seven" }]);
  await assertAccessible(ada);
});
