import { readFileSync } from "node:fs";

const PROGRESS = readFileSync("tests/fixtures/progress-v1.json", "utf8");
const PUZZLE = readFileSync("tests/fixtures/puzzle-v1.txt", "utf8").trim();

/** Calls `look` with the screen and a name at each of Learn's pages, in any language. It needs a held clock. */
export async function tourLearn(game, look) {
  const { page } = game;
  const visit = async (route, screen, name) => {
    await page.goto(`${game.url}#/${route}`);
    await page.locator(`[data-do=back]`).first().waitFor();
    await look(screen, name);
  };
  const dropAll = () => page.evaluate(() => Array.from({ length: 5 }, () => tetris.input("hardDrop")));
  await page.evaluate((progress) => (localStorage["fourfall.learn"] = progress), PROGRESS);
  await page.reload();
  await visit("learn", "learn", "hub");
  await visit("learn/lesson/tsd", "watching", "demonstration");
  await game.does("again");
  await game.does("hint");
  await page.locator("[data-mood=hint]").waitFor();
  await look("playing", "hint");
  await dropAll();
  await look("result", "missed");
  await visit("learn/lessons", "learn", "lessons");
  await visit("learn/train/tki", "playing", "trainer");
  await visit("learn/openers", "learn", "openers");
  await visit("puzzle/000014", "playing", "puzzle");
  await visit("learn/opener/mko", "learn", "opener");
  await visit("learn/mistakes", "playing", "mistake");
  await visit("learn/opener/own-00000001", "learn", "own");
  await visit(`puzzle/${PUZZLE}`, "playing", "shared");
  await visit("learn/quiz", "learn", "quiz");
  await game.does("pick:0");
  await page.locator("[data-do=next]").waitFor();
  await look("learn", "answered");
  await visit("learn/rush", "playing", "rush");
  await game.pass(181_000);
  await look("result", "rush-over");
  await game.goTo("#/board/v115@RhB8CeH8AeF8JeAgH", "board");
  await page.locator("#board-queue").fill("LTO");
  await game.does("make");
  await look("learn", "make");
}
