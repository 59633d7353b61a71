// Photographs every screen: `node tests/browser/screenshots.js DIRECTORY [SIZE...]`.

import { test } from "node:test";
import { TestServer, LAPTOP, PHONE, PROJECTOR } from "./harness.js";
import { visitEveryScreen } from "./screens.js";

const SIZES = {
  small: { ...PHONE, viewport: { width: 320, height: 568 } },
  phone: PHONE,
  laptop: LAPTOP,
  projector: PROJECTOR,
};

const [directory, ...sizes] = process.argv.slice(2);
for (const size of sizes.length ? sizes : Object.keys(SIZES)) {
  const photograph = async (name, page) => {
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${directory}/${size}-${colorScheme}-${name}.png` });
    }
  };
  test(size, async (t) => visitEveryScreen(await TestServer.open(t), SIZES[size], photograph));
}
