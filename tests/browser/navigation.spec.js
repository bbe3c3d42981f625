// Every screen against Back, Forward and reload.
import { readFileSync } from "node:fs";

import { Tetris, initSync } from "../../pkg/fourfall.js";
import { expect, test } from "./support/game.js";
import { playQuickly, playTidily } from "./support/player.js";

const BACKUP = readFileSync("tests/fixtures/release-1/backup.json");

const does = (...actions) => async (game) => {
  for (const action of actions) await game.does(action);
};
const presses = (name) => (game) => game.button(name).first().click();
const places = (pieces) => async (game) => {
  await game.shows("playing");
  await playTidily(game.page, (await game.state()).pieces + pieces);
  await game.page.keyboard.press("Escape");
};
const inTurn = (...steps) => async (game) => {
  for (const step of steps) await step(game);
};
const loses = inTurn((game) => game.shows("playing"), (game) => game.lose());
const finishes = inTurn((game) => game.shows("playing"), ({ page }) => playQuickly(page));
const steps = does("next", "next", "next");

/** A walk is a list of screens: each one's name, how it is reached from the last, and words that it must keep. */
const WALKS = {
  "Records, a game, a take-over": [
    ["records", inTurn((game) => game.openFile(BACKUP), does("mode:dig")), /of 1\./],
    ["replay", inTurn(({ page }) => page.locator(".game-row").click(), steps), /Dig/],
    ["paused", inTurn(does("take-over"), places(2)), /Dig practice/],
    ["settings", does("go:#/settings")],
    ["custom", does("go:#/custom")],
    ["paused", inTurn(does("go:#/play/custom"), places(1)), /Custom game/],
  ],
  "a daily's result, its replay, a race": [
    ["result", inTurn(does("go:#/play/daily"), finishes), /Daily [\d-]+.*New best/s],
    ["replay", inTurn(does("watch"), steps), /Daily/],
    ["paused", inTurn(does("race"), places(2)), /Replay/],
  ],
  "a result, its review, a moment to try again": [
    ["result", inTurn(does("go:#/play/sprint"), loses), /Game over/],
    ["review", inTurn(does("review"), ({ page }) => page.getByRole("slider").fill("2")), /Piece 3/],
    ["board", does("retry"), /Find a better move/],
  ],
  "a match and its replay": [
    ["versus", does("go:#/versus")],
    ["result", inTurn(presses("Play the bot"), loses), /Pip \(level 1\) wins/],
    ["replay", inTurn(does("watch"), steps), /1 – 0/],
  ],
  "a match of two, paused": [
    ["versus", does("go:#/versus")],
    ["paused", inTurn(does("go:#/versus/local"), (game) => game.shows("playing"), ({ page }) => page.keyboard.press("KeyW"), does("pause"))],
    ["settings", does("go:#/settings")],
  ],
  "the way online": [
    ["versus", does("go:#/versus")],
    ["lobby", does("go:#/online"), /Invite a friend/],
  ],
  "the practice board and the drill": [
    ["board", inTurn(presses(/^Practice/), ({ page }) => page.getByRole("textbox", { name: "Queue" }).fill("TSZIOJL"))],
    ["playing", does("go:#/drill"), /Clean in a row/],
  ],
};

/** What of the game on screen must come back, where the screen has one. */
async function position(game, screen) {
  if (!["paused", "result", "replay", "board"].includes(screen)) return null;
  const { board, pieces, hold, active, timeMs } = await game.state();
  return { board, pieces, hold, piece: active?.piece, timeMs: screen === "board" ? 0 : timeMs };
}

async function expectAt(game, { screen, words, seen }) {
  await game.shows(screen);
  if (words) await expect(game.page.locator("#screen")).toContainText(words);
  await expect.poll(() => position(game, screen)).toEqual(seen);
}

for (const [name, walk] of Object.entries(WALKS)) {
  test(`Back, Forward and reload keep each screen as it was: ${name}`, async ({ game, page }) => {
    await game.fixDate();
    await game.open("", { countdown: 0, effects: "off" });
    const places = [{ screen: "home", seen: null }];
    for (const [screen, reach, words] of walk) {
      await reach(game);
      await game.shows(screen);
      const [before, here] = [places.at(-1), { screen, words, seen: await position(game, screen) }];
      places.push(here);
      await expectAt(game, here);
      for (const [move, place] of [["goBack", before], ["goForward", here], ["reload", here]]) {
        await page[move]();
        await expectAt(game, place);
      }
    }
    // The page's own Back button goes the same way as the browser's.
    for (const place of places.toReversed().slice(1)) {
      const own = page.locator("[data-do=back]");
      await ((await own.count()) ? own.click() : page.goBack());
      await expectAt(game, place);
    }
  });
}

test("two replays too long for an address each keep their own place in the history", async ({ game, page }) => {
  initSync({ module: readFileSync("pkg/fourfall_bg.wasm") });
  await game.open();
  const shown = () => page.evaluate(() => tetris.replay());
  const replays = [1, 2].map((seed) => {
    const long = new Tetris({ mode: "zen", seed });
    for (let keys = 0; keys < 6000; keys++) long.input(keys % 1000 ? "cw" : "hardDrop");
    return long.replay();
  });
  for (const replay of replays) {
    await game.openFile(replay);
    await expect.poll(shown).toBe(replay);
    await expect(page).toHaveURL(/@opened/);
  }
  await game.does("review");
  await page.reload();
  await game.shows("review");
  for (const replay of replays.toReversed()) {
    await page.goBack();
    await expect.poll(shown).toBe(replay);
  }
});
