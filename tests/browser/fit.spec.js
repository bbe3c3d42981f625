// Every screen and dialog, full of data, at four sizes and in every language. For pictures of them: FIT_SHOTS=folder npx playwright test fit
import { readdirSync, readFileSync } from "node:fs";

import { findCutOff } from "./support/cut-off.js";
import { expect, test } from "./support/game.js";
import { tourLearn } from "./support/learn-tour.js";
import { playQuickly } from "./support/player.js";

const BACKUP = JSON.parse(readFileSync("tests/fixtures/release-1/backup.json", "utf8"));
const LEAGUE = readFileSync("tests/fixtures/imports/league.ttrm", "utf8");
const MATCH = readFileSync("tests/fixtures/release-1/match.fourfall", "utf8").trim();
const LANGUAGES = readdirSync("www/lang").map((file) => file.replace(".ftl", "")).filter((tag) => tag !== "en");
const OPENER = "v115@9gB8EeF8DeG8CeF8DeC8JeAgH";

/** Each calls `look` at every screen on its way. */
const TOURS = {
  async games(game, look) {
    const { page } = game;
    await game.goTo("#/play/daily", "countdown");
    await game.pass(3010);
    await playQuickly(page);
    await look("result", "daily");
    await game.does("share");
    await look("result", "share");
    await game.does("watch");
    await game.does("share");
    await look("replay");
    await game.does("race");
    await game.pass(3010);
    await look("playing", "race");
    await game.lose();
    await game.does("share");
    await look("result", "race");
    await game.goTo("#/play/custom?seed=1", "countdown");
    await game.pass(3010);
    await playQuickly(page);
    await look("result", "keep-going");
    await game.does("share");
    await look("result", "keep-going-share");
    for (const route of ["classic?level=18&invisible=1", "master?level=500"]) {
      const mode = route.split("?")[0];
      await game.goTo(`#/play/${route}`, "countdown");
      await game.pass(6000);
      await look("playing", mode);
      await game.pass(600_000);
      await look("result", mode);
    }
    await game.goTo("#/play/dig?lines=100&invisible=1", "countdown");
    await game.goTo("#/play/zen", "countdown");
    await look("countdown");
    await game.does("pause");
    await look("paused");
    await game.goTo("#/", "home");
    await page.locator("html").evaluate((root) => root.toggleAttribute("data-offline"));
    await look("home");
    await game.paste(`${OPENER} v115@RhBtIeBtCezhJeAgH ${MATCH}`);
    await look("home", "chooser");
    await game.does("choose:0");
    await look("replay", "match");
  },

  async study(game, look) {
    const { page } = game;
    await game.goTo(`#/review/${MATCH}`, "review");
    await game.finishJudging();
    await look("review");
    await page.locator("[data-slot=report]").click();
    await look("report");
    await game.openFiles({ "a.ttrm": LEAGUE, "b.ttrm": LEAGUE.slice(0, 999), "c.ttc": '{"handling":{},"controls":{"style":"guideline"}}' });
    await page.locator(".preferences").waitFor();
    await look("import");
    await page.locator("[data-slot=watch]").click();
    await look("replay", "imported");
    await game.goTo(`#/board/${OPENER}`, "board");
    await page.locator("#board-queue").fill("ITLJO");
    await page.locator("summary").click();
    await game.does("odds");
    await page.locator("[data-do^='try:']").first().waitFor();
    await game.does("solve");
    await page.locator("[data-do=solution]").waitFor();
    await game.does("link");
    await look("board");
    await game.goTo("#/drill", "playing");
    await page.evaluate(() => ["left", "right", "hardDrop"].forEach((key) => tetris.input(key)));
    await look("playing", "drill");
  },

  async menus(game, look) {
    const { page } = game;
    await page.locator("[data-do^='delete:']").last().click();
    await page.locator("summary").first().click();
    await look("records");
    for (const [route, screen] of [["settings"], ["buttons"], ["modes/retro", "modes"], ["custom"], ["versus"], ["online", "lobby"], ["invite", "lobby"], ["replay/FFG0", "problem"]]) {
      await game.goTo(`#/${route}`, screen ?? route);
      if (route === "invite") await page.locator(".qr").waitFor();
      for (const summary of await page.locator("summary").all()) await summary.click();
      await look(screen ?? route, route.split("/")[0]);
    }
  },

  async matches(game, look) {
    for (const [name, route] of [["two", "local"], ["crowd", "bot?level=10&bots=7"]]) {
      await game.goTo(`#/versus/${route}`, "countdown");
      await look("countdown", name);
      for (const round of ["interval", "result"]) {
        await expect.poll(() => game.pass(1000).then(() => game.page.getAttribute("html", "data-screen"))).toBe("playing");
        await game.page.evaluate(() => Array.from({ length: 30 }, () => tetris.input("hardDrop")));
        if (round === "result") await game.does("share");
        await look(round, name);
      }
    }
  },
};

for (const [width, height, isMobile, language] of [
  [360, 640, true, "en"],
  [844, 390, true, "en"],
  [1366, 768, false, "en"],
  [2560, 1440, false, "en"],
  ...LANGUAGES.map((language) => [360, 640, true, language]),
  [844, 390, true, "de"],
  [1366, 768, false, "ru"],
]) {
  test.describe(`at ${width}x${height} in ${language}`, () => {
    test.use({ viewport: { width, height }, hasTouch: isMobile, isMobile });

    const looker = ({ game, page }) => async (screen, variant = "") => {
      await game.shows(screen);
      await game.frames();
      await page.evaluate(() => document.getElementById("screen").getAnimations({ subtree: true }).forEach((animation) => animation.finish()));
      if (process.env.FIT_SHOTS) await page.screenshot({ path: `${process.env.FIT_SHOTS}/${language}-${width}-${screen}-${variant}.png` });
      expect.soft(await page.evaluate(findCutOff), `${screen} ${variant}`).toEqual([]);
      await page.evaluate(() => [0, 1, 2].forEach(() => document.querySelector("[data-do='dismiss:0']")?.click()));
    };

    test("nothing is cut off in Learn", async ({ game, page }) => {
      await game.holdClock();
      await game.open("", { language });
      await looker({ game, page })("home", "newcomer");
      await game.goTo("#/play/zen", "countdown");
      await looker({ game, page })("countdown", "first");
      await tourLearn(game, looker({ game, page }));
    });

    test("nothing is cut off", async ({ game, page }) => {
      test.slow();
      const look = looker({ game, page });
      await game.holdClock();
      await game.fixDate();
      await game.open();
      await game.openFile(JSON.stringify({ ...BACKUP, settings: { version: 1, values: { language, touch: "both", firstTo: 2, hints: true, goalLines: 4 } } }));
      await page.locator(".game-row").first().waitFor();
      for (const tour of [TOURS.menus, TOURS.games, TOURS.study, TOURS.matches]) await tour(game, look);
    });
  });
}

test("the search for what is cut off finds it", async ({ game, page }) => {
  await game.open();
  await game.button("Play").evaluate((button) => (button.style.translate = "0 -100vh"));
  await page.locator(".tagline").evaluate((words) => (words.style.width = "1rem"));
  const faults = (await page.evaluate(findCutOff)).join();
  expect(faults).toContain("cut off: <button");
  expect(faults).toContain("too narrow: <p");
});
