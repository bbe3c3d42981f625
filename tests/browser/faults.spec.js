import { expect, SETTINGS_KEY, test } from "./support/game.js";

test("a browser without WebAssembly is told so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.url);
  await expect(page.getByRole("alert").getByText(/needs WebAssembly/)).toBeVisible();
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a module that does not load is reported", async ({ game, page, problems }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(game.url);
    await expect(page.getByText("无法加载游戏")).toBeVisible();
    problems.length = 0;
  });
});

test("a missing loader leaves words, and no blank page", async ({ game, page, problems }) => {
  await page.route("**/loader*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(game.url);
  await expect(page.locator("#unloaded").getByText(/could not be loaded/)).toBeVisible();
  problems.length = 0;
});

test("a panic shows a plain message", async ({ game, page, problems }) => {
  await game.open("#/play/zen");
  // Calling into the game while it draws a new seed makes it borrow itself twice.
  await page.evaluate(() => void (crypto.getRandomValues = () => tetris.state()));
  await page.keyboard.press("KeyR");
  await expect(page.getByRole("alert").getByText(/Something went wrong/)).toBeVisible();
  await expect(game.button("Reload")).toBeFocused();
  expect(problems.splice(0).join()).toContain("panicked");
});

const STORAGE_FAULTS = {
  denied: [
    () => {
      for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    },
    /denies storage/,
  ],
  full: [
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
    /Could not save/,
  ],
  damaged: [(key) => (localStorage[key] = '{"version":1,"val'), /damaged/],
  "of the wrong shape": [(key) => (localStorage[key] = '{"version":1,"values":{"das":[]}}'), /damaged/],
  "from a newer release": [(key) => (localStorage[key] = '{"version":99}'), /newer version/],
};

for (const [name, [script, words]] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${name}, the game says so, keeps what was there, and plays`, async ({ game, page }) => {
    const contents = () => page.evaluate(() => Object.values(localStorage)).catch(() => []);
    await page.addInitScript(script, SETTINGS_KEY);
    await game.open("#/settings");
    const before = await contents();
    await page.getByRole("spinbutton", { name: "Countdown" }).fill("0");
    await expect(page.getByRole("status").getByText(words)).toBeVisible();
    expect(await contents()).toEqual(expect.arrayContaining(before));

    await game.button("Back").click();
    await page.keyboard.press("Enter");
    await game.shows("playing");
    await page.keyboard.press("Space");
    expect((await game.state()).pieces).toBe(1);
  });
}

test("with no audio device and no gamepad API, the game plays", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = function () {
      throw new DOMException("no device", "NotSupportedError");
    };
    delete Navigator.prototype.getGamepads;
  });
  await game.play();
  await page.keyboard.press("Space");
  await game.runFor(100);
  expect((await game.state()).pieces).toBe(1);
});

test("a screen whose texts cannot be fetched says so, and opens once they can", async ({ game, page, problems }) => {
  await page.route("**/en.ftl", (route) => route.abort(), { times: 1 });
  await game.open();
  await game.button("Records").click();
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await game.button("Home").click();
  await game.button("Records").click();
  await expect(page.getByText("No games yet.")).toBeVisible();
  problems.length = 0;
});
