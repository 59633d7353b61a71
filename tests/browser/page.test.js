// What holds in every game: coming back, addresses, identities, hostile text and the big screen.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Hall, LAPTOP, PROJECTOR, follow, launch, newRoom, press, sees, status } from "./harness.js";
import { play } from "./screens.js";

const browser = await launch();
after(() => browser.close());

async function match(t, names = ["Ada", "Bob"]) {
  const hall = await Hall.open(t, browser);
  const ada = await hall.person(names[0]);
  const room = await newRoom(ada, "Tic-tac-toe");
  return { hall, room, ada, bob: await hall.person(names[1], room) };
}

const marks = (page) => page.locator(".square svg").count();

async function say(page, text) {
  await page.getByLabel("Message").fill(text);
  await press(page, "Send");
}

test("a reload, and back and forward, return to the seat but never take a new one", async (t) => {
  const { ada, bob, room } = await match(t);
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
  const { hall, ada, bob } = await match(t);
  await play([ada, bob], "51");
  await status(ada, "Your turn");
  await bob.getByLabel("Message").pressSequentially("half a thou");
  await hall.stop();
  await sees(ada, "Offline");
  await press(ada, "top: empty");
  await hall.start();
  await status(bob, "Your turn");
  await bob.keyboard.type("ght\n");
  await ada.locator(".chat", { hasText: "Bob half a thought" }).waitFor();
  await play([bob, ada], "38");
  await status(bob, "Ada wins");
  assert.equal(await marks(bob), 5);
  assert.equal(await ada.locator(".offline").count(), 0);
});

test("after a backup is restored, open pages go back with it and play on", async (t) => {
  const { hall, ada, bob } = await match(t);
  await play([ada, bob], "51");
  await status(ada, "Your turn");
  const restore = await hall.backUp();
  await play([ada, bob], "9");
  await status(bob, "Your turn");
  await restore();
  await status(ada, "Your turn");
  await play([ada, bob], "238");
  await status(bob, "Ada wins");
  assert.equal(await marks(bob), 5);
});

test("when the password changes, a page tries the old one once, asks, and returns", async (t) => {
  const hall = await Hall.open(t, browser, ["--password", "sesame"]);
  const ada = await hall.person("Ada", "/#password=sesame");
  const room = await newRoom(ada, "Tic-tac-toe");
  const sent = [];
  ada.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await hall.stop();
  hall.flags = ["--password", "barley"];
  await hall.start();
  await ada.getByLabel("Password").fill("barley");
  await press(ada, "Come in");
  await ada.locator("main.room").waitFor();
  assert.equal(new URL(ada.url()).pathname, room);
  assert.equal(sent.filter((request) => request.includes("sesame")).length, 1);
});

test("someone who keeps coming and going takes two lines of the chat", async (t) => {
  const { ada, bob } = await match(t);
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
  const { hall, ada, bob } = await match(t);
  hall.server.process.kill("SIGSTOP");
  await ada.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await sees(ada, "Offline");
  hall.server.process.kill("SIGCONT");
  await play([ada, bob], "51");
  assert.equal(await marks(bob), 2);
});

test("an open page reloads when the server comes back with another", async (t) => {
  const hall = await Hall.open(t, browser);
  const ada = await hall.device();
  let version = 1;
  await ada.route(`${hall.origin}/`, (route) =>
    route.request().method() === "HEAD"
      ? route.fulfill({ headers: { etag: `"${version++}"` } })
      : route.fallback(),
  );
  await ada.getByLabel("Your name").fill("Ada");
  await Promise.all([
    ada.waitForResponse((it) => it.request().method() === "HEAD"),
    press(ada, "Enter the hall"),
  ]);
  await hall.stop();
  await Promise.all([ada.waitForEvent("load"), hall.start()]);
  await press(ada, "You are Ada");
});

test("markup in names and chat is shown as text, everywhere", async (t) => {
  const name = "<img src=x onerror=alert(1)><b>A";
  const { hall, ada, bob } = await match(t, [name, "Bob"]);
  await say(ada, "<script>alert(2)</script>");
  await bob.locator(".chat", { hasText: `${name} <script>alert(2)</script>` }).waitFor();
  await status(bob, `${name}’s turn`);
  const [lobby, screen] = [await hall.person("Cy"), await hall.device("/screen", PROJECTOR)];
  for (const page of [bob, lobby, screen]) {
    await sees(page, name);
    assert.equal(await page.locator("#app :is(script, img[src=x], b)").count(), 0);
  }
});

test("a second tab can be someone else, and each tab stays who it is", async (t) => {
  const hall = await Hall.open(t, browser);
  const ada = await hall.person("Ada");
  const tab = await hall.tab(ada.context(), await newRoom(ada, "Tic-tac-toe"));
  for (const name of ["Menu", "You are Ada…", "Be someone new in this tab"]) await press(tab, name);
  await tab.getByLabel("Name", { exact: true }).fill("Bob");
  await press(tab, "Play as them");
  await status(tab, "Ada’s turn");
  await Promise.all([ada.reload(), tab.reload()]);
  await play([ada, tab], "51");
  await press(await hall.tab(ada.context(), "/"), "You are Ada");
});

test("an identity moves to another browser and to the terminal, once for each code", async (t) => {
  const { hall, ada, bob, room } = await match(t);
  const codeOf = async (page) => {
    for (const name of ["Menu", "You are Ada…", "Move to another device"]) await press(page, name);
    return page.locator("dialog .code").textContent();
  };
  const link = `/#code=${await codeOf(ada)}`;
  const laptop = await hall.device(link, LAPTOP);
  await press(laptop, "Carry on");
  await press(laptop, `Return ${room.slice(3)}`);
  await play([laptop, bob], "51");

  const thief = await hall.device(link);
  await press(thief, "Carry on");
  await thief.locator(".notices p").waitFor();
  assert.equal(await thief.locator("main.lobby").count(), 0);

  assert.deepEqual(await hall.terminal("transfer", await codeOf(laptop)).exit, [0, null]);
  hall.terminal("join", room.slice(3)).process.stdin.write("0 1\n");
  await bob.getByRole("button", { name: "top: X" }).waitFor();
});

test("a room that is not there says so, and leads to the lobby", async (t) => {
  const hall = await Hall.open(t, browser);
  const ada = await hall.person("Ada");
  await ada.goto(`${hall.origin}/r/BCDF`);
  await follow(ada, "Go to the lobby");
  await ada.getByLabel("Room code").fill("bcdf");
  await press(ada, "Go");
  assert.match(await ada.locator(".notices p").textContent(), /no room/i);
});

test("the big screen shows listed matches as they start, and moves on when they end", async (t) => {
  const { hall, ada, bob } = await match(t);
  const secret = await hall.person("Sid");
  await newRoom(secret, "Bowling", { Players: "Just me", "Only for those": true });
  const screen = await hall.device("/screen", PROJECTOR);
  await play([ada, bob], "51238");
  await sees(screen, "Ada wins");
  await newRoom(await hall.person("Cy"), "Words", { Players: "Just me" });
  await sees(screen, "Waiting for Cy");
  await screen.getByText("Ada wins").waitFor({ state: "detached" });
  assert.equal(await screen.locator(".tile").count(), 1);
});

test("a double tap seats one guest, throws one ball and ends one hand", async (t) => {
  const hall = await Hall.open(t, browser);
  const ada = await hall.person("Ada");
  await newRoom(ada, "Bowling", { Players: "3" });
  await press(ada, "Add a guest");
  await ada.getByLabel("Who shares").fill("Gran");
  hall.server.process.kill("SIGSTOP");
  await ada.getByRole("button", { name: "Seat them" }).dblclick();
  hall.server.process.kill("SIGCONT");
  await press(ada, "Start now");
  await status(ada, "Your turn");
  assert.equal(await ada.locator(".sheet").count(), 2);

  // Notes whether a button is off in the instant that a tap on it has taken effect.
  const watch = (name, sign) =>
    ada.evaluate(
      ([name, sign]) => {
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(sign)) return;
          watcher.disconnect();
          const button = [...document.querySelectorAll("button")].find(
            (it) => it.textContent === name,
          );
          globalThis.wasOff = button.ariaDisabled;
        });
        globalThis.wasOff = null;
        watcher.observe(document.body, { subtree: true, childList: true });
      },
      [name, sign],
    );
  await watch("Throw", ".marks b");
  await press(ada, "Throw");
  await ada.waitForFunction(() => globalThis.wasOff === "true");

  await press(ada, "Lobby");
  const choices = { Players: "Just me", Rounds: "2", "Time for a hand": "300 seconds" };
  await newRoom(ada, "Words", choices);
  await watch("End hand", ".reveal");
  await press(ada, "End hand");
  await ada.waitForFunction(() => globalThis.wasOff === "true");
});
