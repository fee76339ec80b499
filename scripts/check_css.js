// Fails if a stylesheet of the pages needs what one of the oldest browsers in .browserslistrc lacks altogether.
const { readdirSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { resolve } = require("node:path");

const installed = createRequire(resolve("build/npm/node_modules/doiuse/package.json"));
// A browser that lacks one of these only looks or feels a little different.
const HARMLESS = [
  "css3-cursors",
  "css-content-visibility",
  "css-overscroll-behavior",
  "css-text-wrap-balance",
  "css-paged-media",
  "css-resize",
  "css-overflow-anchor",
  "css-touch-action",
  "css3-cursors-grab",
];

function report({ featureData, message }) {
  if (!featureData.missing) return;
  console.error(message);
  process.exitCode = 1;
}

const check = installed("postcss")(installed("doiuse")({ ignore: HARMLESS, onFeatureUsage: report }));
for (const name of readdirSync("templates/web", { recursive: true })) {
  const from = `templates/web/${name}`;
  if (name.endsWith(".css") && !name.endsWith("colours.css")) check.process(readFileSync(from), { from }).sync();
}
