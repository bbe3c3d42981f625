import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/support/chrome.js";
import { NO_SERVERS, serve } from "../tests/browser/support/server.js";

/** The built site and a browser. `SITE` names another folder than dist. */
export async function openBench(config = NO_SERVERS) {
  const [browser, site] = await Promise.all([chromium.launch(launchOptions), serve(process.env.SITE ?? "dist", { config })]);
  return {
    url: site.url,
    /** A page in a clean profile, which reaches nothing but loopback. */
    async newPage() {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
      await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
      page.on("pageerror", (error) => console.error(error));
      return page;
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}

export const shows = (page, screen) => page.locator(`html[data-screen=${screen}]`).waitFor();
