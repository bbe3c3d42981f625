// Every control of every menu can be reached with no pointer, and every menu can be left.
import { readFileSync } from "node:fs";

import { expect, test } from "./support/game.js";
import { plugIn } from "./support/gamepad.js";

const MATCH = readFileSync("tests/fixtures/release-1/match.fourfall", "utf8").trim();
const MENUS = [
  ["modes/retro", "modes"],
  ["versus"],
  ["custom"],
  ["records"],
  ["settings"],
  ["buttons"],
  ["import"],
  ["board"],
  ["online", "lobby"],
  ["learn"],
  ["learn/lessons", "learn"],
  ["learn/openers", "learn"],
  ["learn/opener/tki", "learn"],
  ["learn/quiz", "learn"],
  [`review/${MATCH}`, "review"],
  [`report/${MATCH}`, "report"],
  [`replay/${MATCH}`, "replay"],
];

/** Marks each control on show as unreached, until it has had the focus. A gamepad cannot type. */
function markControls(canType) {
  const controls = [...document.querySelectorAll("#screen :is(a[href], button, input, select, summary, textarea):not(:disabled, [tabindex='-1'])")];
  const wanted = controls.filter((control) => control.checkVisibility() && (canType || !control.matches(":read-write")));
  window.unreached = new Set(wanted.filter((control) => control !== document.activeElement));
  for (const control of wanted) control.addEventListener("focus", () => window.unreached.delete(control));
  return document.querySelectorAll("#screen :is(a, button, input, select, summary, textarea, [tabindex])").length;
}

for (const device of ["keyboard", "gamepad"]) {
  test(`a ${device} alone reaches every control of every menu, and goes back`, async ({ game, page }) => {
    test.slow();
    await game.holdClock();
    await game.open();
    await page.locator("#file").setInputFiles("tests/fixtures/release-1/backup.json");
    await page.locator(".game-row").first().waitFor();
    const tap = await plugIn(page);
    // A board plays what it is given, and says that Pause leaves it.
    const nextByPad = async () => tap((await page.locator("canvas:focus").count()) ? "start" : "down");
    const next = () => (device === "gamepad" ? nextByPad() : page.keyboard.press("Tab"));
    const back = () => (device === "gamepad" ? tap("b") : page.keyboard.press("Escape"));
    const unreached = () => page.evaluate(() => [...window.unreached].filter((control) => control.isConnected).map((control) => control.outerHTML));

    for (const [route, screen = route] of MENUS) {
      await game.goTo("#/", "home");
      await game.goTo(`#/${route}`, screen);
      await game.finishJudging();
      await game.frames();
      const most = (await page.evaluate(markControls, device === "keyboard")) + 3;
      for (let step = 0; step < most && (await unreached()).length > 0; step++) await next();
      expect.soft(await unreached(), route.slice(0, 20)).toEqual([]);
      const address = page.url();
      // On the practice board, Escape goes by way of the board itself, and a gamepad by way of its panel.
      if (route === "board" && (await page.locator("canvas:focus").count()) === Number(device === "gamepad")) {
        await (device === "gamepad" ? next() : back());
      }
      await back();
      await expect.soft(page, route.slice(0, 20)).not.toHaveURL(address);
    }
  });
}
