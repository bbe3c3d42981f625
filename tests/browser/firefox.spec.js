// Playwright cannot drive an installed Firefox, and Puppeteer can. `scripts/test --firefox` runs this.
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/game.js";
import { sharedLink } from "./support/online.js";
import { KEYS, playTidily } from "./support/player.js";
import { test as roomTest } from "./support/rooms.js";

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
    await shows("html[data-screen=review] .review:not(:has(.progress))");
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

roomTest("Firefox joins a room from Chromium, and both name the winner and hold one replay", async ({ room }) => {
  const [kim] = await room("Kim");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  const press = (action) => page.$eval(`[data-do=${action}]`, (button) => button.click());
  try {
    await page.goto(kim.page.url());
    await page.waitForSelector(".member + .member");
    await press("ready");
    await kim.button("Ready").click();
    await page.waitForSelector("html[data-screen=playing]");
    await kim.lose();
    await expect(kim.dialog).toContainText("Player 2 wins");
    await page.waitForSelector(".room-result");
    await press("share");
    const box = await page.waitForSelector(".room-result .share input");
    expect(await box.evaluate((input) => input.value)).toBe(await sharedLink(kim));
  } finally {
    await browser.close();
  }
});
