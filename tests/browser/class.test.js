// A teacher's room with a mischievous pupil in it, and the slips that a thumb makes on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TestServer,
  PHONE,
  assertAccessible,
  follow,
  newRoom,
  press,
  reportTraffic,
  sees,
  status,
} from "./harness.js";
import { play } from "./screens.js";

const NARROW = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Taps a control's middle, and then that place again as soon as something else is there. */
async function doubleTap(page, locator, next) {
  await locator.tap({ trial: true });
  const box = await locator.boundingBox();
  const place = [box.x + box.width / 2, box.y + box.height / 2];
  // However slow the machine is, the second tap then falls within the first one's moment.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.touchscreen.tap(...place);
  await next.waitFor();
  const clicks = await page.evaluateHandle(() => {
    const targets = [];
    addEventListener("click", ({ target }) => targets.push(target.tagName));
    return targets;
  });
  await page.touchscreen.tap(...place);
  assert.deepEqual(await clicks.jsonValue(), ["HTML"]);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

test("a teacher stays unseated, and keeps out a pupil who watches or comes back as someone new", async (t) => {
  const server = await TestServer.open(t);
  const teacher = await server.signIn("Ms Lee", "/", NARROW);
  const room = await newRoom(teacher, "Words", { Players: "5", "I only host": true });
  await press(teacher, "Lobby", `Return ${room.slice(3)}`);
  await status(teacher, "Hosting · 0 of 5");
  await teacher.goto(server.origin + room);
  await status(teacher, "Hosting · 0 of 5");

  const pupil = await server.signIn("Bob", `${room}?watch`, NARROW);
  await press(teacher, "Room controls", "Lock the room", "Turn the chat off");
  await sees(pupil, "has turned the chat off");
  await assertAccessible(teacher);
  await press(teacher, "Manage Bob", "Remove from the room", "Yes, remove them");
  await pupil.locator(".announcement", { hasText: "Its owner removed you" }).waitFor();
  await press(pupil, "You are Bob", "Be someone new in this tab");
  await pupil.getByLabel("Name", { exact: true }).fill("Not Bob");
  await press(pupil, "Play as them");
  await pupil.getByRole("button", { name: "You are Not Bob" }).waitFor();
  await pupil.getByLabel("Room code").fill(`${server.origin}${room}#password=sesame`);
  await press(pupil, "Go");
  await sees(pupil, "This room is locked");

  await press(teacher, "Room controls", "Let back in Bob", "Close", "Take a seat");
  await status(teacher, "1 of 5");
  await press(pupil, "You are Not Bob", "Be Bob in this tab");
  await pupil.getByRole("button", { name: "You are Bob" }).waitFor();
  await pupil.getByLabel("Room code").fill(room.slice(3));
  assert.equal(await pupil.locator(".notices p").count(), 0);
  await press(pupil, "Go");
  await status(teacher, "2 of 5");
});

test("a double tap confirms nothing and plays nothing, and a result fits and stays true", async (t) => {
  const server = await TestServer.open(t);
  const names = [
    "Bartholomew Wolfeschlegelsteinhausen Jr",
    "Maximilianafeatherstonehaughcholmondeley",
  ];
  const ada = await server.signIn(names[0], "/", NARROW);
  const room = await newRoom(ada, "Tic-tac-toe");
  const bob = await server.signIn(names[1], "/", NARROW);
  await doubleTap(
    bob,
    bob.getByRole("button", { name: `Join ${room.slice(3)}` }),
    bob.locator(".square").first(),
  );
  await play([ada, bob], "51");
  await press(ada, "Menu");
  await doubleTap(ada, ada.getByRole("button", { name: "Resign" }), ada.getByText("Yes, resign"));
  await press(ada, "No, play on");
  await ada.getByRole("button", { name: "Manage Max" }).click();
  await press(ada, "Remove from the room", "Resign and remove them");

  const result = "Maximilianafeathers… wins: Bartholomew… resigned";
  await status(ada, result);
  const isWhole = (it) =>
    it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth;
  assert(await ada.locator(".status p").evaluate(isWhole));
  await assertAccessible(ada);
  await follow(bob, "Standings");
  await bob.locator("tr.own", { hasText: "1–0–0" }).waitFor();
});

test("a quick match pairs someone who looked at the lobby and came back", async (t) => {
  const server = await TestServer.open(t);
  const [ada, bob] = [await server.signIn("Ada"), await server.signIn("Bob")];
  await press(ada, "Quick match");
  await bob.getByRole("button", { name: "Join " }).waitFor();
  await press(ada, "Lobby");
  await sees(bob, "Nobody is waiting");
  await press(bob, "Quick match");
  await status(bob, "Waiting for players");
  await ada.goBack();
  for (const page of [ada, bob]) await status(page, "Your turn");
});

test("an old invitation leaves the password alone, and a new one is taken in an open page", async (t) => {
  const server = await TestServer.open(t, ["--password", "barley"]);
  const ada = await server.device("/#password=sesame");
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Enter the hall");
  await ada.getByLabel("Password").waitFor();
  await Promise.all([ada.waitForEvent("load"), ada.goto(`${server.origin}/#password=barley`)]);
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Enter the hall");
  await ada.locator("main.lobby").waitFor();
  const tab = await server.tab(ada.context(), "/#password=sesame");
  await tab.locator("main.lobby").waitFor();

  await press(tab, "You are Ada", "Change my name");
  await tab.getByLabel("Name", { exact: true }).fill("Adele");
  await press(tab, "Save");
  await ada.getByRole("button", { name: "You are Adele" }).waitFor();
  const [{ id: player }] = (await server.admin({ type: "players" })).players;
  await server.admin({ type: "rename", player, name: "A. Lee" });
  await press(ada, "You are A. Lee", "Change my name");
  await press(ada, "Save");
  await sees(ada, "only the host can change that");

  await server.admin({ type: "announce", text: "Pizza is here. ".repeat(9) });
  await sees(ada, "Pizza");
  const [banner, bar] = [
    await ada.locator(".banners").boundingBox(),
    await ada.locator(".top-bar").boundingBox(),
  ];
  assert(banner.y + banner.height <= bar.y);
  await server.admin({ type: "ban", player });
  await ada.locator(".announcement", { hasText: "banned you" }).waitFor();
});

test("history keeps its filter and place, and a replay fetches once and survives a lost network", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada", "/", NARROW);
  const bob = await server.signIn("Bob", await newRoom(ada, "Tic-tac-toe"));
  for (let match = 0; match < 5; match++) {
    await play(match % 2 ? [bob, ada] : [ada, bob], "51238");
    for (const page of [ada, bob]) await press(page, "Rematch");
  }
  await ada.goto(`${server.origin}/history/?game=words`);
  await sees(ada, "No matches of Words");
  await follow(ada, "Tic-tac-toe");
  const last = ada.locator(".match").nth(4);
  await last.scrollIntoViewIfNeeded();
  const [address, place] = [ada.url(), await ada.evaluate(() => scrollY)];
  assert(place > 0);

  // The server is made to give the replay two steps at a time, and then to be out of reach.
  let [fetches, isReachable] = [0, true];
  await reportTraffic(ada);
  await ada.route(/api\/matches\//, async (route) => {
    if (!isReachable) return route.fulfill({ body: "" });
    const url = route.request().url().replace("turnhall.test", "127.0.0.1");
    const page = await (await fetch(url)).json();
    fetches++;
    await route.fulfill({ json: { ...page, patches: page.patches?.slice(0, 1) } });
  });
  await last.click();
  await sees(ada, "0/5");
  isReachable = false;
  await ada.keyboard.press("End");
  await sees(ada, "cannot be reached");
  await sees(ada, "0/5");
  isReachable = true;
  await ada.keyboard.press("End");
  for (let step = 5; step > 0; step--) {
    await sees(ada, `${step}/5`);
    await ada.keyboard.press("ArrowLeft");
  }
  assert.equal(fetches, 3);

  await follow(ada, "History");
  await last.waitFor();
  assert.deepEqual([ada.url(), await ada.evaluate(() => scrollY)], [address, place]);
  await ada.goto(`${server.origin}/standings`);
  await ada.locator("tr.own").waitFor();
});

test("a rate limit is not shown as being offline", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada");
  await ada.routeWebSocket(/ws$/, (socket) =>
    socket.onMessage((text) => {
      const refusal = { type: "error", code: "rate_limited", message: "Too many requests." };
      socket.send(JSON.stringify({ ...refusal, id: JSON.parse(text).id, retry_after_ms: 60_000 }));
    }),
  );
  await ada.reload();
  assert.equal(await ada.locator(".offline").textContent(), "Too many requests.");
});

test("a long line of chat covers little of a phone and none of a dialog, and the owner's stands out", async (t) => {
  const server = await TestServer.open(t);
  const teacher = await server.signIn("Ms Lee", "/", NARROW);
  const room = await newRoom(teacher, "Words", { Players: "5", "I only host": true });
  const [pupil, other] = [
    await server.signIn("Ms Lee", room),
    await server.signIn("Cy", room, NARROW),
  ];
  const say = async (page, text) => {
    await page.getByLabel("Message").fill(text);
    await press(page, "Send");
  };
  await say(pupil, "WWWWWWWWW ".repeat(20));
  const popUp = other.locator(".notices p");
  assert.ok((await popUp.boundingBox()).height < 80);
  assert.equal(await popUp.getAttribute("class"), "said");

  await press(teacher, "Room controls");
  await say(pupil, "Go home");
  await teacher.locator(".chat", { hasText: "Go home" }).waitFor();
  assert.equal(await teacher.locator(".notices p").count(), 0);
  await press(teacher, "Close");
  await say(teacher, "Stay");
  await other.locator(".notices .from-owner", { hasText: "Stay" }).waitFor();
  await assertAccessible(other);
});
