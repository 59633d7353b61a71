// The host's desk, by tapping.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Crowd, namesOf } from "./crowd.js";
import { TestServer, assertAccessible, follow, newRoom, press, sees } from "./harness.js";

const NARROW = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function openDesk(server) {
  const { key } = await server.admin({ type: "desk_key" });
  const desk = await server.device(`/host#key=${key}`, NARROW);
  await sees(desk, "Why can nobody join?");
  return { desk, key };
}

async function choose(desk, name, ...choices) {
  await desk.getByRole("button", { name }).click();
  await press(desk, ...choices);
}

test("a link opens the desk once, in one browser, until it is locked", async (t) => {
  const server = await TestServer.open(t);
  const { desk, key } = await openDesk(server);
  assert.equal(desk.url(), `${server.origin}/host`);
  const pupil = await server.device(`/host#key=${key}`);
  await sees(pupil, "That key is wrong, used or too old.");
  await assertAccessible(pupil);
  assert.equal(await pupil.getByRole("link").count(), 0);
  assert.match(server.errors.pop(), /401/);

  await server.stop();
  await sees(desk, "The server cannot be reached.");
  await server.start();
  await desk.locator(".offline").waitFor({ state: "detached" });
  await sees(desk, `The server listens only on 127.0.0.1:${server.port}`);
  await press(desk, "Lock the desk", "Lock it in this browser");
  await desk.reload();
  await sees(desk, "This is for the host.");
});

test("the desk keeps order among thirty", async (t) => {
  const server = await TestServer.open(t);
  const ada = await server.signIn("<b>Ada</b>");
  const code = (await newRoom(ada, "Words", { "Only for those with the link": true })).slice(3);
  await Crowd.of(server, namesOf(29));
  const { desk } = await openDesk(server);

  await press(desk, "Announce");
  await desk.keyboard.type("Pizza is here.\n");
  await sees(ada, "From the host: Pizza is here.");

  await follow(desk, "Rooms");
  await sees(desk, "<b>Ada</b>");
  await assertAccessible(desk);
  await press(desk, `Close ${code}`, "Close the room");
  await sees(ada, "You are no longer in room");
  await sees(desk, "No room is open.");

  await follow(desk, "Players");
  await sees(desk, "Online (30)");
  await assertAccessible(desk);
  await desk.getByLabel("Find a name").fill("<b>");
  await choose(desk, "<b>Ada</b>", "Rename");
  await desk.keyboard.type("Ada <b>\n");
  await ada.getByRole("button", { name: "You are Ada <b>" }).waitFor();

  await choose(desk, "Ada <b>", "Give a code for a new device");
  const phone = await server.device(`/#code=${await desk.locator("dialog .code").innerText()}`);
  await press(phone, "Carry on");
  await phone.getByRole("button", { name: "You are Ada <b>" }).waitFor();
  await press(desk, "Close");

  await choose(desk, "Ada <b>", "Ban…", "Ban");
  await sees(ada, "The host has banned you");
  await choose(desk, /Ada <b>.*banned/, "Lift the ban");
  await sees(desk, "may play again");
  await choose(desk, "Ada <b>", "Erase…", "Erase for good");
  await sees(desk, "Nobody has that in their name.");
});

test("the desk prints a poster, saves a backup, and leads past the password", async (t) => {
  const flags = ["--password", "sesame", "--public-url", "http://hall.test", "--allow-origin", "*"];
  const server = await TestServer.open(t, flags);
  const { desk } = await openDesk(server);
  await sees(desk, "No other device has connected yet.");
  await desk.getByText("Why can nobody join?").click();
  await assertAccessible(desk);

  await desk.evaluate(() => void (window.print = () => (document.title = "Printed")));
  await press(desk, "Print a poster");
  await desk.keyboard.type("Room 12\n");
  await desk.waitForFunction(() => document.title === "Printed");
  await desk.emulateMedia({ media: "print" });
  const printed = await desk.locator("#app").innerText();
  assert.match(printed, /^Come and play\s+1\. Join the Wi-Fi Room 12.*hall\.test.*sesame$/s);
  assert.equal(String(await desk.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length, 1);
  await desk.emulateMedia({ media: "screen" });

  const [download] = await Promise.all([
    desk.waitForEvent("download"),
    press(desk, "Download a backup"),
  ]);
  assert.match(download.suggestedFilename(), /^turnhall-\d{4}(-\d\d){4}\.db$/);
  assert.match(await readFile(await download.path(), "latin1"), /^SQLite format 3\0/);

  const open = async (link) =>
    (await Promise.all([desk.context().waitForEvent("page"), follow(desk, link)]))[0];
  await (await open("Open the projector")).getByAltText("QR code").waitFor();
  const page = await open("Host a tournament");
  await page.getByLabel("Your name").fill("Teacher");
  await press(page, "Enter the hall", "Make the tournament");
  await sees(page, "It can start with two");
  await follow(desk, "Rooms");
  await desk.getByRole("button", { name: /^End / }).click();
  await press(desk, "End it");
  await sees(page, "It was called off");
});
