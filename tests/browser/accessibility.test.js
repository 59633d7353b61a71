// Every screen, as axe-core sees it.

import { test } from "node:test";
import { TestServer, LAPTOP, PHONE, assertAccessible } from "./harness.js";
import { visitEveryScreen } from "./screens.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

test("axe-core finds nothing serious on any screen, dark at 1280 px or light at 320 px", async (t) => {
  await visitEveryScreen(await TestServer.open(t), SMALL_PHONE, async (name, page) => {
    for (const [colorScheme, { viewport }] of Object.entries({
      dark: LAPTOP,
      light: SMALL_PHONE,
    })) {
      await page.emulateMedia({ colorScheme });
      if (!name.startsWith("screen")) await page.setViewportSize(viewport);
      await assertAccessible(page);
    }
  });
});
