// A roomful of players who need no screens of their own, and the checks of what a projector shows.

import assert from "node:assert/strict";
import { assertAccessible } from "./harness.js";

export const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const NAMES = [
  ...["Maximiliana Wolfeschlegelsteinhausen", "Sam", "sam", "欧阳小明", "Oluwaseun Adeyemi"],
  ...["Bartholomew Featherstonehaugh-Cholmondel", "WWWWWWWWWW", "Zoë", "Christopher", "Li"],
];
export const namesOf = (count) =>
  Array.from({ length: count }, (_, index) => NAMES[index] ?? `Pupil ${index + 1}`);

/** Each player is one of the page's own reconnecting clients, and all share a tab that shows nothing. */
export class Crowd {
  static async of(server, hellos) {
    const page = await server.device("/healthz");
    await page.evaluate(
      async (hellos) => {
        const { Client } = await import("/web/wire/client.js");
        globalThis.players = hellos.map((hello) => {
          const onMessage = ({ token, player }) =>
            token && ([hello, client.player] = [{ token }, player]);
          const client = new Client({ hello: () => hello, onMessage, statusChanged() {} });
          return client;
        });
      },
      hellos.map((it) => (typeof it === "string" ? { name: it } : it)),
    );
    return Object.assign(new Crowd(), { page, size: hellos.length });
  }

  async ask(index, request) {
    const send = ([index, request]) => globalThis.players[index].request(request);
    const reply = await this.page.evaluate(send, [index, request]);
    assert.notEqual(reply.type, "error", reply.message);
    return reply;
  }

  async join(path) {
    for (let index = 0; index < this.size; index++)
      await this.ask(index, { type: "join", room: path.split("/").at(-1) });
  }

  /** The reply to a ping comes after every state that was due. */
  async room(index = 0) {
    await this.ask(index, { type: "ping" });
    return this.page.evaluate((index) => globalThis.players[index].room, index);
  }

  async play(index, seat, action) {
    const { turn } = (await this.room(index)).to_move.find((open) => open.seat === seat);
    await this.ask(index, { type: "play", turn, action });
  }
}

/** Fails if a projector scrolls, or has text that is under 2.2% of its height, cut off or overlaid. */
export async function assertLegible(page, withAxe = false) {
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    assert.deepEqual(await page.evaluate(faultsOfLayout), []);
  }
  if (withAxe) await assertAccessible(page);
}

function faultsOfLayout() {
  const faults = document.documentElement.scrollHeight > innerHeight ? ["it scrolls"] : [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest(".visually-hidden") || !element.checkVisibility())
      continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 0.022 * innerHeight) faults.push(`${text.data} is ${size} px`);
    // A very long name ends in an ellipsis, so there its box is what must be seen.
    const range = new Range();
    range.selectNode(text);
    const box = (element.matches(".name.long > span") ? element : range).getBoundingClientRect();
    // A line of text is taller than its letters.
    const slack = size / 4;
    for (let around = element; around; around = around.parentElement) {
      if (getComputedStyle(around).overflow === "visible" && !around.matches("li, .box, .sheet"))
        continue;
      const { left, right, top, bottom } = around.getBoundingClientRect();
      const isInside =
        box.left >= left - 1 &&
        box.right <= right + 1 &&
        box.top >= top - slack &&
        box.bottom <= bottom + slack;
      if (!isInside) faults.push(`${text.data} runs out of ${around.tagName}.${around.className}`);
    }
  }
  return faults;
}
