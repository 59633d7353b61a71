// History, replays and standings, and what an owner or the host does, as the page shows them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TestServer,
  PHONE,
  PROJECTOR,
  assertAccessible,
  follow,
  newRoom,
  pauseClock,
  press,
  sees,
  status,
} from "./harness.js";
import { bowl, play } from "./screens.js";

test("a match goes into the tally, history and standings, and replays from its link", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Sam");
  const bob = await server.signIn("Sam", await newRoom(ada, "Tic-tac-toe"));
  await play([ada, bob], "51238");
  for (const page of [ada, bob]) await press(page, "Rematch");
  await status(bob, "Playing X");
  await play([bob, ada], "124598");
  await status(ada, /Sam #\w{4} 2 · Sam #\w{4} 0/);

  await press(ada, "Lobby");
  await follow(ada, "Standings");
  await ada.locator("tr.own", { hasText: "2–0–0" }).waitFor();
  await ada.reload();
  await follow(ada, "Bowling");
  await sees(ada, "Alley scores have their own tab.");
  await follow(ada, "Tic-tac-toe");
  await ada.locator("tr.own").waitFor();
  const names = await ada.locator("tbody th").allTextContents();
  assert.equal(new Set(names).size, 2);
  await follow(ada, names[1]);
  await ada.locator(".match").nth(1).click();

  const stranger = await server.device(new URL(ada.url()).pathname, { ...PHONE, clock: true });
  await sees(stranger, "0/5");
  const marks = () => stranger.locator(".square svg").count();
  await press(stranger, "Play");
  await stranger.clock.runFor(4000);
  await status(stranger, /Sam #\w{4} wins/);
  assert.equal(await marks(), 5);
  for (const key of ["ArrowLeft", "ArrowLeft"]) await stranger.keyboard.press(key);
  await sees(stranger, "3/5");
  assert.equal(await marks(), 3);
});

test("a private match is in its player's history alone, and its replay rolls the ball", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada", "/", { ...PHONE, clock: true });
  await newRoom(ada, "Bowling", { Players: "Just me", "Only for those": true });
  await bowl(ada);
  await press(ada, "Menu", "Resign", "Yes, resign");
  await status(ada, "The match is over");
  await press(ada, "Lobby");
  await follow(ada, "History");
  await sees(await server.device(ada.url().replace(server.origin, "")), "No matches");
  await ada.emulateMedia({ reducedMotion: "no-preference" });
  await ada.locator(".match", { hasText: "private" }).click();
  await pauseClock(ada);
  await press(ada, "Forward a move");
  for (let ms = 0; !(await ada.locator(".callout").isVisible()); ms += 500) {
    assert(ms < 20_000);
    await ada.clock.fastForward(500);
  }
  await ada.clock.fastForward(1000);
  await ada.locator(".marks b").waitFor();
});

test("a teacher with no seat frees a seat, mutes and removes", async (t) => {
  const server = await TestServer.open(t);
  const teacher = await server.signIn("Ms Lee");
  const room = await newRoom(teacher, "Words", { Players: "5", "I only host": true });
  const [ada, bob] = [await server.signIn("Ada", room), await server.signIn("Bob", room)];
  await status(teacher, "Hosting");
  assert.equal(await ada.getByRole("button", { name: "Manage" }).count(), 0);
  await bob.getByLabel("Message").fill("boo");
  await press(bob, "Send");
  await press(teacher, "Manage Bob", "Free this seat");
  await status(bob, "Watching");
  await press(teacher, "Bob", "Mute");
  await press(teacher, "Bob");
  await sees(teacher, "Unmute");
  await bob.getByLabel("Message").fill("boo again");
  await press(bob, "Send");
  await sees(bob, "has muted you");
  await press(teacher, "Remove from the room", "Yes, remove them");
  await sees(bob, "Its owner removed you");
  await bob.locator("main.lobby").waitFor();
  await press(teacher, "Start now");
  await status(ada, "Your turn");
});

test("the host's renaming, announcement, closing and ban reach the page", async (t) => {
  const server = await TestServer.open(t);
  const [ada, projector] = [await server.signIn("Ada"), await server.device("/screen", PROJECTOR)];
  await projector.getByAltText("QR code").waitFor();
  const room = await newRoom(ada, "Tic-tac-toe");
  const rude = await server.signIn("Stinky", room);
  await rude.getByLabel("Message").fill("Hello");
  await press(rude, "Send");
  await ada.locator(".chat li", { hasText: "Stinky Hello" }).waitFor();
  const [{ id }] = (await server.admin({ type: "players", search: "Stinky" })).players;
  await server.admin({ type: "rename", player: id, name: "Carl" });
  await ada.locator(".chat li", { hasText: "Carl Hello" }).waitFor();
  assert.doesNotMatch(await ada.locator(".chat").innerText(), /Stinky/);

  await server.admin({ type: "announce", text: "<b>Last round</b>" });
  for (const page of [ada, projector]) await sees(page, "From the host: <b>Last round</b>");
  await server.admin({ type: "close", room: room.slice(3) });
  await sees(ada, "The host closed it");
  const { players } = await server.admin({ type: "players", search: "Ada" });
  await server.admin({ type: "ban", player: players[0].id });
  await sees(ada, "banned you");
});

test("a password is asked for once, and a shared link lets a guest in without it", async (t) => {
  const password = "sésame & 100%";
  const server = await TestServer.open(t, ["--password", password, "--no-chat"]);
  const ada = await server.device("/", PHONE);
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Enter the hall");
  await ada.getByLabel("Password").fill("wrong");
  await assertAccessible(ada);
  await press(ada, "Come in");
  await ada.getByText("Ask its host").waitFor({ state: "detached" });
  await ada.getByLabel("Password").fill(password);
  await press(ada, "Come in");
  await newRoom(ada, "Tic-tac-toe");
  await ada.getByAltText("QR code").waitFor();

  const link = await ada.getByLabel("Link", { exact: true }).inputValue();
  const bob = await server.signIn("Bob", link.replace(server.origin, ""));
  assert.equal(new URL(bob.url()).hash, "");
  await bob.reload();
  await play([ada, bob], "51238");
  assert.equal(await bob.getByLabel("Message").count(), 0);
  await press(bob, "Menu", "Watch the replay");
  await sees(bob, "0/5");

  const projector = await server.device("/screen", PROJECTOR);
  await projector.getByLabel("Password").fill(password);
  await press(projector, "Come in");
  await projector.getByAltText("QR code").waitFor();
});
