import { dirname, join, relative } from "node:path";
import js from "@eslint/js";
import globals from "globals";

const WEB = join(import.meta.dirname, "../../server/web");
/** A file of the page may import only from its own folder, and from those later in this list. */
const ORDER = [
  ...[
    "main.js",
    "router.js",
    "desk/",
    "projector/",
    "lobby/",
    "tournament/",
    "records/",
    "room/",
    "account/",
  ],
  ...["games/games.js", "games/.+/", "games/", "ui/", "wire/", "storage.js"],
];
const rank = (file) => ORDER.findIndex((it) => relative(WEB, file).match(`^${it}`));

/** It reads the text, since `no-restricted-imports` does not see the imports in JSDoc. */
const create = (context) => ({
  Program() {
    const { filename, sourceCode } = context;
    for (const { 1: path, index } of sourceCode.text.matchAll(/"(\.\.?\/[^"]+)"/g)) {
      const target = join(dirname(filename), path);
      const step = rank(target) - rank(filename);
      if (step > 0 || (step === 0 && dirname(target) === dirname(filename))) continue;
      const message = `Importing ${path} goes against the order in eslint.config.js.`;
      context.report({ loc: sourceCode.getLocFromIndex(index), message });
    }
  },
});

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-var": "error" } },
  {
    files: ["server/web/**"],
    languageOptions: { globals: globals.browser },
    plugins: { page: { rules: { "import-order": { create } } } },
    rules: { "page/import-order": "error" },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
