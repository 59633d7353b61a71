// A walk through every screen, for the accessibility test and for screenshots.

import { PROJECTOR, follow, newRoom, press, sees, status } from "./harness.js";

/** Calls `stop` with a name and a page at each screen. */
export async function tour(hall, device, stop) {
  const ada = await hall.device("/", device);
  await stop("welcome", ada);
  const screen = await hall.device("/screen", { ...device, ...PROJECTOR });
  await screen.getByAltText("QR code").waitFor();
  await stop("screen-idle", screen);
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Enter the hall");

  const grid = await newRoom(ada, "Tic-tac-toe", { "Time for a turn": "300 seconds" });
  await ada.getByAltText("QR code").waitFor();
  await stop("waiting", ada);
  const bob = await hall.person("Bob", grid, device);
  await play([ada, bob], "5137");
  await bob.getByLabel("Message").fill("Your move 🙂");
  await press(bob, "Send");
  await sees(ada, "Your move");
  await stop("tic-tac-toe", ada);

  await bowling(hall, device, stop);
  await scorekeeper(hall, device, stop);
  await words(hall, device, stop);

  const cy = await hall.person("Cy", "/", device);
  await newRoom(await hall.person("Dee", "/", device), "Bowling", { Players: "4" });
  await newRoom(cy, "Words", { Players: "6" });
  await press(cy, "Lobby");
  await sees(cy, "Your matches");
  await stop("lobby", cy);
  await cy.getByRole("button", { name: "New room" }).last().click();
  await stop("new-room", cy);
  await press(cy, "Close");
  await press(cy, "You are Cy");
  await press(cy, "Move to another device");
  await cy.getByAltText("QR code").waitFor();
  await stop("move", cy);

  await screen.locator(".tile").nth(3).waitFor();
  await stop("screen", screen);
  await play([ada, bob], "24");
  await status(ada, "Bob wins");
  await stop("won", ada);
  await press(ada, "Menu");
  await stop("menu", ada);
  await press(ada, "Watch the replay");
  await press(ada, "Forward a move");
  await stop("replay", ada);
  await follow(ada, "History");
  await sees(ada, "Replay ›");
  await follow(ada, "Everyone");
  await sees(ada, "Replay ›");
  await stop("history", ada);
  await follow(ada, "Lobby");
  await follow(ada, "Standings");
  await ada.locator("tr.own").waitFor();
  await hall.admin({ type: "announce", text: "Pizza is here." });
  await sees(ada, "Pizza");
  await stop("standings", ada);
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

/** Throws one ball, and waits for it to reach the sheet. */
export async function bowl(page) {
  const before = await page.locator(".marks b").count();
  if (await page.getByRole("button", { name: "Line up spare" }).isEnabled())
    await press(page, "Line up spare");
  await press(page, "Throw");
  await page.locator(".marks b").nth(before).waitFor({ state: "attached" });
}

async function bowling(hall, device, stop) {
  const page = await hall.person("Mei", "/", device);
  await newRoom(page, "Bowling");
  await press(page, "Add a guest");
  await page.getByLabel("Who shares").fill("小明");
  await press(page, "Seat them");
  await status(page, "Your turn");
  await stop("lane-first", page);
  for (let ball = 0; ball < 9; ball++) await bowl(page);
  await stop("lane", page);
}

async function scorekeeper(hall, device, stop) {
  const page = await hall.person("Grace", "/", device);
  await newRoom(page, "Bowling", { Where: "At a real alley", Players: "3" });
  for (const guest of ["Gran", "Bartholomew Wolfeschlegel"]) {
    await press(page, "Add a guest");
    await page.getByLabel("Who shares").fill(guest);
    await press(page, "Seat them");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
  for (const [index, key] of [..."x7/9-xx8/x63x72x5/9/81xxxx6-7/x9/x"].entries()) {
    await page.locator("h1").press(key);
    await page.locator(".marks b").nth(index).waitFor({ state: "attached" });
  }
  await press(page, "Pin 7 stands");
  await press(page, "Pin 10 stands");
  await stop("scorekeeper", page);
  await press(page, "Left 7-10");
  await page.getByRole("button", { name: "Correct Grace, frame 2" }).click();
  await stop("correction", page);
  await press(page, "Close");
}

async function words(hall, device, stop) {
  const page = await hall.person("Noor", "/", device);
  const kit = await hall.person("Kit", await newRoom(page, "Words"), device);
  for (const player of [page, kit]) await press(player, "End hand");
  await sees(page, "On to round 2");
  await stop("reveal", page);
  await press(page, "On to round 2");
  for (const tile of [1, 4, 2]) await page.locator(".letter").nth(tile).click();
  await stop("words", page);
}
