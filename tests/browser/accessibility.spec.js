import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./support/game.js";
import { tourLearn } from "./support/learn-tour.js";

async function expectNoViolation(page, screen) {
  await page.evaluate(() => Promise.all(document.getElementById("screen").getAnimations({ subtree: true }).map((animation) => animation.finished)));
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${screen} ${id}: ${nodes.map((node) => node.html)}`);
  expect(found).toEqual([]);
}

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

for (const [theme, language, device] of [
  ["dark", "en", {}],
  ["light", "zh-Hans", PHONE],
  ["contrast", "en", PHONE],
  ["colourBlind", "zh-Hans", {}],
]) {
  test.describe(`${theme}, ${language}`, () => {
    test.use(device);

    test("axe finds no violation on any screen", async ({ game, page }) => {
      const visit = async (screen, route) => {
        if (route) await page.goto(game.url + route);
        await game.shows(screen);
        await expectNoViolation(page, screen);
      };
      await game.holdClock();
      await game.open("#/nowhere", { theme, language });
      await visit("home");
      await visit("settings", "#/settings");
      await visit("custom", "#/custom");
      await visit("buttons", "#/buttons");
      await visit("countdown", "#/play/marathon");
      if (device.hasTouch) await game.does("touch:buttons");
      await game.pass(3000);
      await visit("playing");
      await page.evaluate(() => tetris.input("pause"));
      await visit("paused");
      await page.evaluate(() => tetris.input("pause"));
      await game.lose();
      await visit("result");
      await page.locator("[data-do=share]").click();
      await visit("result");
      await page.locator("[data-do=review]").click();
      await page.locator(".moment").first().waitFor();
      await visit("review");
      await page.locator("[data-slot=report]").click();
      await visit("report");
      await page.goBack();
      await page.locator("[data-do=retry]").click();
      await page.locator("summary").click();
      await page.locator("[data-do=solve]").click();
      await visit("board");
      await page.goBack();
      await page.locator("[data-slot=watch]").click();
      await visit("replay");
      await visit("records", "#/records");
      await visit("playing", "#/drill");
      await visit("lobby", "#/invite");
      await page.locator(".qr").waitFor();
      await page.locator("summary").click();
      await visit("lobby");
      await visit("problem", "#/replay/FFG0");
      await page.goto(`${game.url}#/versus`);
      for (const summary of await page.locator(".versus summary").all()) await summary.click();
      await visit("versus");
      await visit("countdown", "#/versus/local");
      await game.pass(3000);
      await visit("playing");
      await game.lose();
      await visit("result");
    });

    test("axe finds no violation in Learn", async ({ game, page }) => {
      await game.holdClock();
      await game.open("", { theme, language });
      await tourLearn(game, async (screen, name) => {
        await game.shows(screen);
        await expectNoViolation(page, name);
      });
    });
  });
}

test("Tab reaches every control of the settings, and focus is visible on each", async ({ game, page }) => {
  await game.open("#/settings");
  const controls = await page.locator("#screen :is(button, input, select, [tabindex='0']):visible").count();
  for (let reached = 1; reached < controls; reached++) {
    await page.keyboard.press("Tab");
    await expect(page.locator("#screen :focus")).toHaveCSS("outline-style", "solid");
  }
  await page.keyboard.press("Escape");
  await game.shows("home");
});
