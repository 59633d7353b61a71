// Photographs every screen: `node tests/browser/screenshots.js DIRECTORY [SIZE...]`.

import { Hall, LAPTOP, PHONE, PROJECTOR, launch } from "./harness.js";
import { tour } from "./screens.js";

const SIZES = {
  small: { ...PHONE, viewport: { width: 320, height: 568 } },
  phone: PHONE,
  laptop: LAPTOP,
  projector: PROJECTOR,
};

const [directory, ...sizes] = process.argv.slice(2);
const browser = await launch();
for (const size of sizes.length ? sizes : Object.keys(SIZES)) {
  const hall = await Hall.open({ after() {} }, browser);
  const photograph = async (name, page) => {
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${directory}/${size}-${colorScheme}-${name}.png` });
    }
  };
  await tour(hall, SIZES[size], photograph).finally(() => hall.close());
}
await browser.close();
