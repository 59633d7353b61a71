// Every screen, as axe-core sees it.

import { test } from "node:test";
import { TestServer, LAPTOP, PHONE, assertAccessible } from "./harness.js";
import { visitEveryScreen } from "./screens.js";

for (const [colorScheme, device] of [
  ["light", { ...PHONE, viewport: { width: 320, height: 568 } }],
  ["dark", LAPTOP],
]) {
  test(`axe-core finds nothing serious on any screen, ${colorScheme} at ${device.viewport.width} px`, async (t) => {
    await visitEveryScreen(await TestServer.open(t), { ...device, colorScheme }, (_, page) =>
      assertAccessible(page),
    );
  });
}
