import { readFileSync } from "node:fs";

import { expect, test } from "./support/game.js";

test("a change applies at once, and is there after a reload and in another tab", async ({ game, page, context }) => {
  await game.open("#/settings");
  const other = await context.newPage();
  await other.goto(`${game.url}#/settings`);
  await other.getByLabel("Theme").waitFor();

  await page.getByLabel("Theme").selectOption("Light");
  await page.getByRole("spinbutton", { name: "DAS in frames" }).fill("6");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await page.reload();
  for (const tab of [page, other]) {
    await expect(tab.getByRole("spinbutton", { name: "DAS", exact: true })).toHaveValue("100");
    await expect(tab.getByLabel("Theme")).toHaveValue("light");
  }
});

test("the test board plays only while it has focus", async ({ game, page }) => {
  await game.open("#/settings", { effects: "off" });
  await game.button("Expert").click();
  await expect(page.getByRole("slider", { name: "ARR" })).toHaveValue("0");
  const board = page.getByRole("application", { name: "Test board" });
  const picture = async () => (await game.frames(), board.evaluate((canvas) => canvas.toDataURL()));
  const idle = await picture();
  await page.keyboard.press("KeyC");
  expect(await picture()).toBe(idle);
  await board.click();
  await page.keyboard.press("KeyC");
  expect(await picture()).not.toBe(idle);
  await page.keyboard.press("Escape");
  await expect(board).not.toBeFocused();
  await game.shows("settings");
});

test("a key is rebound by keyboard alone, and its conflict is shown", async ({ game, page }) => {
  await game.open("#/settings", { countdown: 0 });
  await game.button("Add a key or button for Hold").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await expect(page.getByText("Space was already used for Hard drop")).toBeVisible();
  await game.button("Remove C from Hold").press("Enter");
  await expect(game.button("Add a key or button for Hold")).toBeFocused();

  await page.goto(`${game.url}#/play/zen?seed=0`);
  await game.shows("playing");
  await page.keyboard.press("KeyC");
  expect((await game.state()).hold).toBe(null);
  await page.keyboard.press("Space");
  expect(await game.state()).toMatchObject({ hold: "I", pieces: 0 });
});

test("a custom game is played by its rules", async ({ game, page }) => {
  await game.holdClock();
  await game.open("#/custom", { countdown: 0 });
  const number = (name) => page.getByRole("spinbutton", { name, exact: true });
  await number("Board width").fill("3");
  await expect(page.getByText("from 4 to 16")).toBeVisible();
  await number("Board width").fill("6");
  await number("Previews").fill("2");
  await page.getByLabel("Goal").selectOption("Time");
  await number("Time limit").fill("1");
  await game.button("Play").click();
  await page.keyboard.press("Space");
  await game.pass(1500);
  await game.shows("result");
  const { status, timeMs, board, next } = await game.state();
  expect([status, timeMs, board[0].length, next.length]).toEqual(["finished", 1000, 6, 2]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page starts in Chinese, and can be switched", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await game.button("设置").click();
    await page.getByLabel("语言").selectOption("English");
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(page.getByLabel("Language")).toHaveValue("en");
  });

  test("with its language out of reach, the page is in English and says so", async ({ game, page, problems }) => {
    await page.route("**/zh-Hans.ftl", (route) => route.abort());
    await game.open();
    await expect(page.getByText(/language could not be loaded/)).toBeVisible();
    await game.button("Settings").click();
    await game.shows("settings");
    problems.length = 0;
  });
});

test("a review and a report write their fractions as the language does", async ({ game, page }) => {
  const match = readFileSync("tests/fixtures/release-1/match.fourfall", "utf8").trim();
  await game.open("", { language: "ru" });
  for (const screen of ["review", "report"]) {
    await game.goTo(`#/${screen}/${match}`, screen);
    await game.finishJudging();
    await expect(page.locator("#screen")).toContainText(/\d,\d%/);
    await expect(page.locator("#screen")).not.toContainText(/\d\.\d%/);
  }
});

test("a theme and a skin are picked by their pictures", async ({ game, page }) => {
  await game.goTo("#/settings", "settings");
  await game.does("pick:theme=light");
  await game.does("pick:skin=neon");
  expect((await game.saved()).values).toEqual({ theme: "light", skin: "neon" });
  await expect(page.getByLabel("Cells")).toHaveValue("neon");
  await expect(page.locator(".swatch[data-chosen=true]")).toHaveCount(2);
});

test("reduced motion is followed as it changes", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("data-moving", "true");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveAttribute("data-moving", "false");
});

test("sound is made once, stops when muted, and resumes after the browser suspends it", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.heard.push(this);
      start.apply(this, when);
    };
  });
  const turnAndCount = async () => (await page.keyboard.press("KeyX"), page.evaluate(() => window.heard.length));
  await game.play("zen", { musicVolume: 0 });
  await expect.poll(turnAndCount).toBeGreaterThan(2);
  expect(await page.evaluate(() => new Set(window.heard.map((voice) => voice.buffer)).size)).toBe(1);

  await page.evaluate(async () => {
    await window.heard[0].context.suspend();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForFunction(() => window.heard[0].context.state === "running");

  await page.keyboard.press("Escape");
  await game.button("Mute").click();
  await game.button("Resume").click();
  expect(await turnAndCount()).toBe(await turnAndCount());
});

test("a slow page that gets no frames still builds the whole screen", async ({ game, page }) => {
  await page.addInitScript(() => {
    let time = 0;
    performance.now = () => (time += 1);
    window.requestAnimationFrame = () => 0;
  });
  await game.goTo("#/settings", "settings");
  await expect(game.button("Add a key or button for Hold")).toHaveCount(1);
});
