// The home screen before the module has come. After a change to that screen, renew its copy with
// `npx playwright test first-paint --update-snapshots`.
import { expect, test } from "./support/game.js";

/** Keeps the module from arriving, and returns the function that lets it. */
async function holdModule(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  return release;
}

test("the copy of the home screen is up to date", async ({ game, page }) => {
  await game.open();
  const markup = await page.locator(".home").evaluate((home) => {
    const copy = home.cloneNode(true);
    copy.querySelector("canvas").replaceWith(document.createElement("canvas"));
    return copy.outerHTML.replaceAll(" style=", " data-style=");
  });
  expect(`${markup}\n`).toMatchSnapshot("first-paint.html");
});

test("the home screen shows before the module, and nothing moves when that takes over", async ({ game, page }) => {
  const release = await holdModule(page);
  await page.goto(game.url, { waitUntil: "commit" });
  const before = await game.button(/^Sprint/).boundingBox();
  await expect(game.button("Play")).toBeFocused();
  release();
  await game.shows("home");
  await expect(page.locator(".home")).toHaveCount(1);
  expect(await game.button(/^Sprint/).boundingBox()).toEqual(before);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("it is in Chinese, and a choice made there is followed", async ({ game, page }) => {
    const release = await holdModule(page);
    await page.goto(game.url, { waitUntil: "commit" });
    await game.button("设置").click();
    release();
    await game.shows("settings");
    await expect(page.locator("#screen > *")).toHaveCount(1);
  });
});
