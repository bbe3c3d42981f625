import { BUDGET, firstVisit } from "./support/download.js";
import { expect, test } from "./support/game.js";

test("a first visit stays within the download budget", async ({ game, page }) => {
  const sizes = await firstVisit(page, game.url);
  expect(Object.keys(sizes).join()).toContain(".wasm");
  expect(Object.values(sizes).reduce((sum, size) => sum + size)).toBeLessThan(BUDGET);
});

test.describe("in another language", () => {
  test.use({ locale: "ru" });

  test("a first visit fetches only the texts of Home and of a game", async ({ game, page }) => {
    const files = Object.keys(await firstVisit(page, game.url));
    expect(files.filter((file) => file.endsWith(".ftl"))).toEqual(["lang/first/ru.ftl"]);
    await game.lose();
    expect(await page.locator(".result").innerText()).not.toMatch(/[a-z]{3}/i);
  });
});
