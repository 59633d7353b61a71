// Every screen, as axe-core sees it.

import { after, test } from "node:test";
import { Hall, LAPTOP, PHONE, assertAccessible, launch } from "./harness.js";
import { tour } from "./screens.js";

const browser = await launch();
after(() => browser.close());

for (const [colorScheme, device] of [
  ["light", { ...PHONE, viewport: { width: 320, height: 568 } }],
  ["dark", LAPTOP],
]) {
  test(`axe-core finds nothing serious on any screen, ${colorScheme} at ${device.viewport.width} px`, async (t) => {
    await tour(await Hall.open(t, browser), { ...device, colorScheme }, (_, page) =>
      assertAccessible(page),
    );
  });
}
