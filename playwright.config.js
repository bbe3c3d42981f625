import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/browser/support/chrome.js";

export default defineConfig({
  testDir: "tests/browser",
  testIgnore: ["firefox", "webkit"].filter((name) => !process.env[name.toUpperCase()]).map((name) => `${name}.spec.js`),
  outputDir: "target/playwright",
  // The one snapshot is also a source of the site: see first-paint.spec.js.
  snapshotPathTemplate: "www/{arg}{ext}",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1366, height: 768 }, serviceWorkers: "block" },
});
