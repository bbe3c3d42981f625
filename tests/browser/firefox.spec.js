// Playwright cannot drive an installed Firefox, and Puppeteer can. `scripts/test --firefox` runs this.
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/game.js";
import { KEYS, playTidily } from "./support/player.js";

test("a Sprint is played to its end in Firefox with real keys, reviewed, and found again", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const [page, problems] = [await browser.newPage(), []];
  const shows = (selector) => page.waitForSelector(selector);
  const text = () => page.evaluate(() => document.body.innerText);
  page.on("pageerror", (error) => problems.push(String(error)));
  try {
    await page.goto(`${site.url}#/play/sprint?seed=7`);
    await shows("html[data-screen=playing]");
    const press = (action) => page.keyboard.press(KEYS[action].replace("Space", " "));
    expect((await playTidily(page, Infinity, press)).status).toBe("finished");
    await page.$eval("[data-do=review]", (button) => button.click());
    await shows(".review:not(:has(.progress))");
    expect(await text()).toMatch(/\d\d\.\d%/);
    await page.goto("about:blank");
    await page.goto(`${site.url}#/records`);
    await shows(".game-row");
    expect(await text()).toContain("Finished ·");
    expect(problems).toEqual([]);
  } finally {
    await browser.close();
  }
});
