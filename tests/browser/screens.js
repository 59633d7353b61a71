// Visits every screen, for the accessibility test and for screenshots.

import { PROJECTOR, follow, newRoom, press, sees, status } from "./harness.js";

/** This outlasts both the cooldown before a throw and the pause after it. */
const PAUSE_MS = 1000;

/** Calls `inspect` with the name and the page of each screen. */
export async function visitEveryScreen(server, device, inspect) {
  const ada = await server.device("/", device);
  await inspect("welcome", ada);
  const projector = await server.device("/screen", { ...device, ...PROJECTOR, clock: true });
  await projector.getByAltText("QR code").waitFor();
  await inspect("screen-idle", projector);
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Enter the hall");

  const room = await newRoom(ada, "Tic-tac-toe", { "Time for a turn": "300 seconds" });
  await ada.getByAltText("QR code").waitFor();
  await inspect("waiting", ada);
  const bob = await server.signIn("Bob", room, device);
  await play([ada, bob], "5137");
  await bob.getByLabel("Message").fill("Your move 🙂");
  await press(bob, "Send");
  await sees(ada, "Your move");
  await inspect("tic-tac-toe", ada);

  await bowling(server, device, inspect, projector);
  await scorekeeper(server, device, inspect);
  await words(server, device, inspect);

  const cy = await server.signIn("Cy", "/", device);
  await newRoom(await server.signIn("Dee", "/", device), "Bowling", { Players: "4" });
  await newRoom(cy, "Words", { Players: "6" });
  await press(cy, "Lobby");
  await sees(cy, "Your matches");
  await inspect("lobby", cy);
  await cy.getByRole("button", { name: "New room" }).last().click();
  await inspect("new-room", cy);
  await press(cy, "Close");
  await press(cy, "You are Cy");
  await press(cy, "Move to another device");
  await cy.getByAltText("QR code").waitFor();
  await inspect("move", cy);

  await projector.locator(".panel").nth(3).waitFor();
  await inspect("screen", projector);
  await play([ada, bob], "24");
  await status(ada, "Bob wins");
  await inspect("won", ada);
  await press(ada, "Menu");
  await inspect("menu", ada);
  await press(ada, "Watch the replay");
  await press(ada, "Forward a move");
  await inspect("replay", ada);
  await follow(ada, "History");
  await sees(ada, "Replay ›");
  await follow(ada, "Everyone");
  await sees(ada, "Replay ›");
  await inspect("history", ada);
  await follow(ada, "Lobby");
  await follow(ada, "Standings");
  await ada.locator("tr.own").waitFor();
  await server.admin({ type: "announce", text: "Pizza is here." });
  await sees(ada, "Pizza");
  await inspect("standings", ada);
}

/** Takes turns at tic-tac-toe by the digit keys. */
export async function play(pages, squares) {
  for (const [index, square] of [...squares].entries()) {
    const page = pages[index % 2];
    await status(page, "Your turn");
    await page.locator("h1").press(square);
    await page.locator(`.square:nth-child(${square}) svg`).waitFor();
  }
}

/** Waits until the sheets have a mark at this index. */
export const seesMark = (page, index) =>
  page.locator(".marks b").nth(index).waitFor({ state: "attached" });

/** Throws one ball, and waits for it to reach the sheet on each page. The pages need `clock`. */
export async function bowl(page, pages = [page]) {
  const before = await page.locator(".marks b").count();
  await page.clock.fastForward(PAUSE_MS);
  if (await page.getByRole("button", { name: "Line up spare" }).isEnabled())
    await press(page, "Line up spare");
  await press(page, "Throw");
  const finishRoll = async (it) => {
    await it.locator(".marks b").nth(before).or(it.locator(".callout")).first().waitFor();
    await it.clock.fastForward(PAUSE_MS);
    await seesMark(it, before);
  };
  await Promise.all(pages.map(finishRoll));
}

async function bowling(server, device, inspect, projector) {
  const page = await server.signIn("Mei", "/", { ...device, clock: true });
  await newRoom(page, "Bowling");
  await press(page, "Add a guest");
  await page.getByLabel("Who shares").fill("小明");
  await press(page, "Seat them");
  await status(page, "Your turn");
  await inspect("lane-first", page);
  for (let ball = 0; ball < 9; ball++) {
    await bowl(page);
    await projector.clock.fastForward(PAUSE_MS);
  }
  await inspect("lane", page);
}

async function scorekeeper(server, device, inspect) {
  const page = await server.signIn("Grace", "/", device);
  await newRoom(page, "Bowling", { Where: "At a real alley", Players: "3" });
  for (const guest of ["Gran", "Bartholomew Wolfeschlegel"]) {
    await press(page, "Add a guest");
    await page.getByLabel("Who shares").fill(guest);
    await press(page, "Seat them");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
  for (const [index, key] of [..."x7/9-xx8/x63x72x5/9/81xxxx6-7/x9/x"].entries()) {
    await page.locator("h1").press(key);
    await seesMark(page, index);
  }
  await press(page, "Pin 7 stands");
  await press(page, "Pin 10 stands");
  await inspect("scorekeeper", page);
  await press(page, "Left 7-10");
  await page.getByRole("button", { name: "Correct Grace, frame 2" }).click();
  await inspect("correction", page);
  await press(page, "Close");
}

async function words(server, device, inspect) {
  const page = await server.signIn("Noor", "/", device);
  const kit = await server.signIn("Kit", await newRoom(page, "Words"), device);
  for (const player of [page, kit]) await press(player, "End hand");
  await sees(page, "On to round 2");
  await inspect("reveal", page);
  await press(page, "On to round 2");
  for (const tile of [1, 4, 2]) await page.locator(".letter").nth(tile).click();
  // The driver scrolls when it retries a tap that came too soon.
  await page.evaluate("scrollTo(0, 0)");
  await inspect("words", page);
}
