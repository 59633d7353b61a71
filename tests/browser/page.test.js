// What holds in every game: reconnecting, addresses, identities, hostile text and the big screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TestServer,
  LAPTOP,
  PROJECTOR,
  follow,
  newRoom,
  press,
  reportTraffic,
  sees,
  status,
} from "./harness.js";
import { Crowd } from "./crowd.js";
import { play } from "./screens.js";

async function startMatch(t, names = ["Ada", "Bob"]) {
  const server = await TestServer.open(t);
  const ada = await server.signIn(names[0]);
  const room = await newRoom(ada, "Tic-tac-toe");
  return { server, room, ada, bob: await server.signIn(names[1], room) };
}

const marks = (page) => page.locator(".square svg").count();

async function say(page, text) {
  await page.getByLabel("Message").fill(text);
  await press(page, "Send");
}

test("a reload, and back and forward, return to the seat but never take a new one", async (t) => {
  const { ada, bob, room } = await startMatch(t);
  await play([ada, bob], "51");
  await ada.reload();
  await status(ada, "Your turn");
  assert.equal(await marks(ada), 2);
  await ada.goBack();
  await sees(ada, "Your matches");
  await ada.goForward();
  await play([ada, bob], "238");

  await press(ada, "Lobby");
  await press(ada, `Return ${room.slice(3)}`);
  await press(ada, "Menu");
  await press(ada, "Leave the room");
  await ada.locator("main.lobby").waitFor();
  await ada.goBack();
  await ada.goBack();
  await status(ada, "Watching");
});

test("a killed server costs a pause: the move made meanwhile counts, and typing survives", async (t) => {
  const { server, ada, bob } = await startMatch(t);
  await play([ada, bob], "51");
  await status(ada, "Your turn");
  await bob.getByLabel("Message").pressSequentially("half a thou");
  await server.stop();
  await sees(ada, "Offline");
  await press(ada, "top: empty");
  await server.start();
  await status(bob, "Your turn");
  await bob.keyboard.type("ght\n");
  await ada.locator(".chat", { hasText: "Bob half a thought" }).waitFor();
  await play([bob, ada], "38");
  await status(bob, "Ada wins");
  assert.equal(await marks(bob), 5);
  assert.equal(await ada.locator(".offline").count(), 0);
});

test("after a backup is restored, open pages go back with it and play on", async (t) => {
  const { server, ada, bob } = await startMatch(t);
  await play([ada, bob], "51");
  await status(ada, "Your turn");
  const restore = await server.backUp();
  await play([ada, bob], "9");
  await status(bob, "Your turn");
  await restore();
  await status(ada, "Your turn");
  await play([ada, bob], "238");
  await status(bob, "Ada wins");
  assert.equal(await marks(bob), 5);
});

test("when the password changes, a page tries the old one once, asks, and returns", async (t) => {
  const server = await TestServer.open(t, ["--password", "sesame"]);
  const ada = await server.signIn("Ada", "/#password=sesame");
  const room = await newRoom(ada, "Tic-tac-toe");
  const sent = [];
  await reportTraffic(ada);
  ada.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await server.stop();
  server.flags = ["--password", "barley"];
  await server.start();
  await ada.getByLabel("Password").fill("barley");
  await press(ada, "Come in");
  await ada.locator("main.room").waitFor();
  assert.equal(new URL(ada.url()).pathname, room);
  assert.equal(sent.filter((request) => request.includes("sesame")).length, 1);
});

test("someone who keeps coming and going takes two lines of the chat", async (t) => {
  const { ada, bob } = await startMatch(t);
  const [room, newest] = [bob.url(), ada.locator(".chat li").last()];
  for (let times = 0; times < 2; times++) {
    await bob.goto("about:blank");
    await newest.getByText("Bob went offline.").waitFor();
    await bob.goto(room);
    await newest.getByText("Bob is back.").waitFor();
  }
  assert.equal(await ada.locator(".chat li", { hasText: /offline|back/ }).count(), 2);
});

test("a page that wakes to a silent link drops it and comes back", async (t) => {
  const { server, ada, bob } = await startMatch(t);
  server.signal("SIGSTOP");
  await ada.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await sees(ada, "Offline");
  server.signal("SIGCONT");
  await play([ada, bob], "51");
  assert.equal(await marks(bob), 2);
});

test("an open page reloads when the server comes back with another", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.device();
  let version = 1;
  await reportTraffic(ada);
  await ada.route(`${server.origin}/`, (route) =>
    route.request().method() === "HEAD"
      ? route.fulfill({ headers: { etag: `"${version++}"` } })
      : route.fallback(),
  );
  await ada.getByLabel("Your name").fill("Ada");
  await Promise.all([
    ada.waitForResponse((it) => it.request().method() === "HEAD"),
    press(ada, "Enter the hall"),
  ]);
  await server.stop();
  await Promise.all([ada.waitForEvent("load"), server.start()]);
  await press(ada, "You are Ada");
});

test("markup in names and chat is shown as text, everywhere", async (t) => {
  const name = "<img src=x onerror=alert(1)><b>A";
  const { server, ada, bob } = await startMatch(t, [name, "Bob"]);
  await say(ada, "<script>alert(2)</script>");
  await bob.locator(".chat", { hasText: "<img src=x… <script>alert(2)</script>" }).waitFor();
  await status(bob, "<img src=x…’s turn");
  const [lobby, projector] = [await server.signIn("Cy"), await server.device("/screen", PROJECTOR)];
  for (const page of [bob, lobby, projector]) {
    await sees(page, name);
    assert.equal(await page.locator("#app :is(script, img[src=x], b)").count(), 0);
  }
});

test("a second tab can be someone else, and each tab stays who it is", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada");
  const tab = await server.tab(ada.context(), await newRoom(ada, "Tic-tac-toe"));
  await press(tab, "Menu", "You are Ada…", "Be someone new in this tab");
  await tab.getByLabel("Name", { exact: true }).fill("Bob");
  await press(tab, "Play as them");
  await status(tab, "Ada’s turn");
  await Promise.all([ada.reload(), tab.reload()]);
  await play([ada, tab], "51");
  await press(await server.tab(ada.context(), "/"), "You are Ada");
});

test("an identity moves to another browser and to the terminal, once for each code", async (t) => {
  const { server, ada, bob, room } = await startMatch(t);
  const codeOf = async (page) => {
    await press(page, "Menu", "You are Ada…", "Move to another device");
    return page.locator("dialog .code").textContent();
  };
  const link = `/#code=${await codeOf(ada)}`;
  const laptop = await server.device(link, LAPTOP);
  await press(laptop, "Carry on");
  await press(laptop, `Return ${room.slice(3)}`);
  await play([laptop, bob], "51");

  const latecomer = await server.device(link);
  await press(latecomer, "Carry on");
  await latecomer.locator(".notices p").waitFor();
  assert.equal(await latecomer.locator("main.lobby").count(), 0);

  assert.deepEqual(await server.terminal("transfer", await codeOf(laptop)).exit, [0, null]);
  server.terminal("join", room.slice(3)).process.stdin.write("0 1\n");
  await bob.getByRole("button", { name: "top: X" }).waitFor();
});

test("a room that is not there says so, and leads to the lobby", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada");
  await ada.goto(`${server.origin}/r/BCDF`);
  await follow(ada, "Go to the lobby");
  await ada.getByLabel("Room code").fill("bcdf");
  await press(ada, "Go");
  assert.match(await ada.locator(".notices p").textContent(), /no room/i);
});

test("the big screen shows listed matches as they start, and moves on when they end", async (t) => {
  const { server, ada, bob } = await startMatch(t);
  const secret = await server.signIn("Sid");
  await newRoom(secret, "Bowling", { Players: "Just me", "Only for those": true });
  const projector = await server.device("/screen", { ...PROJECTOR, clock: true });
  await play([ada, bob], "51238");
  await sees(projector, "Ada wins");
  await newRoom(await server.signIn("Cy"), "Words", { Players: "Just me" });
  await sees(projector, "0 of 1 have finished");
  await projector.clock.fastForward(12_000);
  await projector.getByText("Ada wins").waitFor({ state: "detached" });
  assert.equal(await projector.locator(".panel").count(), 1);
});

test("a double tap seats one guest, throws one ball and ends one hand", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("Ada");
  await newRoom(ada, "Bowling", { Players: "3" });
  await press(ada, "Add a guest");
  await ada.getByLabel("Who shares").fill("Gran");
  server.signal("SIGSTOP");
  await ada.getByRole("button", { name: "Seat them" }).dblclick();
  server.signal("SIGCONT");
  await press(ada, "Start now");
  await status(ada, "Your turn");
  assert.equal(await ada.locator(".sheet").count(), 2);

  // Notes whether a button is off in the instant that a tap on it has taken effect.
  const watch = (name, selector) =>
    ada.evaluate(
      ([name, selector]) => {
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          watcher.disconnect();
          const button = [...document.querySelectorAll("button")].find(
            (it) => it.textContent === name,
          );
          globalThis.wasOff = button.ariaDisabled;
        });
        globalThis.wasOff = null;
        watcher.observe(document.body, { subtree: true, childList: true });
      },
      [name, selector],
    );
  await watch("Throw", ".marks b");
  await press(ada, "Throw");
  await ada.waitForFunction(() => globalThis.wasOff === "true");

  // Only a room with a clock and no pause deals the next hand under the finger.
  const [{ token }] = await ada.evaluate(() => JSON.parse(localStorage["turnhall.players"]));
  const create = {
    type: "create",
    game: "words",
    seats: 1,
    turn_seconds: 300,
    options: { rounds: 2 },
  };
  const { room } = await (await Crowd.of(server, [{ token }])).ask(0, create);
  await ada.goto(`${server.origin}/r/${room}`);
  await watch("End hand", ".reveal");
  await press(ada, "End hand");
  await ada.waitForFunction(() => globalThis.wasOff === "true");
});
