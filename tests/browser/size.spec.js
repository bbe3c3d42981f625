import { BUDGET, firstVisit } from "./support/download.js";
import { expect, test } from "./support/game.js";

test("a first visit stays within the download budget", async ({ game, page }) => {
  const sizes = await firstVisit(page, game.url);
  expect(Object.keys(sizes).join()).toContain(".wasm");
  expect(Object.values(sizes).reduce((sum, size) => sum + size)).toBeLessThan(BUDGET);
});
