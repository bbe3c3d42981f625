import { readFileSync } from "node:fs";

import { expect, test } from "./support/game.js";
import { byButtons, byGestures, byKeys, card, followHints } from "./support/learner.js";

const LESSONS = JSON.parse(readFileSync("www/learn/lessons.json", "utf8"));
const PUZZLES = readFileSync("www/learn/puzzles.jsonl", "utf8").trim().split("\n").map(JSON.parse);

test.beforeEach(({ game }) => game.holdClock());

async function takeLesson(game, { tasks }, press) {
  await game.button("My turn").tap();
  for (let number = 1; number <= tasks.length; number++) {
    await expect(card(game)).toContainText(`${number}/${tasks.length}`);
    await game.shows("playing");
    await followHints(game, press);
    await game.pass(1200);
  }
  await expect(card(game)).toContainText("That is the lesson done.");
  await card(game).locator(".primary").tap();
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a newcomer takes the first lessons by gestures, and finds them ticked later", async ({ game, page }) => {
    test.slow();
    await game.open();
    await game.button("First lesson").tap();
    await expect(card(game)).toContainText("Drag sideways");
    const press = await byGestures(game);
    for (const lesson of LESSONS.slice(0, 6)) await takeLesson(game, lesson, press);
    await game.goTo("#/learn/lesson/tsd", "watching");
    await takeLesson(game, LESSONS.find(({ id }) => id === "tsd"), press);
    await game.goTo("#/learn/lessons", "learn");
    await page.reload();
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(7);
  });

  for (const chapter of new Set(LESSONS.map((lesson) => lesson.chapter))) {
    test(`the hints lead through every lesson on ${chapter}, by the buttons`, async ({ game }) => {
      test.slow();
      const lessons = LESSONS.filter((lesson) => lesson.chapter === chapter);
      await game.open(`#/learn/lesson/${lessons[0].id}`, { touch: "buttons" });
      const press = await byButtons(game);
      for (const lesson of lessons) await takeLesson(game, lesson, press);
    });
  }
});

test("a puzzle's link opens its position, a miss is explained, and the keyboard alone goes on", async ({ game, page }) => {
  const { id, puzzle } = PUZZLES.find(({ theme }) => theme === "combo");
  await game.open(`#/puzzle/${id}`);
  await game.shows("playing");
  expect((await game.state()).board).toEqual(puzzle.board);
  await page.keyboard.press("Space");
  await expect(card(game)).toContainText(/ends a combo.*Your rating: \d+ \(-\d+\)/);
  await game.pass(1000);
  await page.keyboard.press("Enter");
  await game.shows("playing");
  await followHints(game, byKeys(game));
  await game.pass(1000);
  await page.keyboard.press("Enter");
  await game.shows("playing");
  await expect(page).toHaveURL(new RegExp(`#/puzzle/(?!${id})\\d{6}$`));
});

test("an opener is built through its follow-ups", async ({ game }) => {
  await game.open("#/learn/openers");
  await game.button(/^DT cannon/).click();
  await game.button("Train").click();
  for (const step of [1, 2, 3]) {
    await expect(card(game)).toContainText(`Step ${step}`);
    await followHints(game, byKeys(game));
    await game.pass(1000);
  }
  await expect(card(game)).toContainText("Built once.");
});

test("a position on the practice board becomes a link that a friend can solve", async ({ game, page }) => {
  await game.open("#/board/v115@RhB8CeH8AeF8JeAgH");
  await page.locator("#board-queue").fill("LT");
  await game.button("Make a puzzle").click();
  await page.getByLabel("How many").selectOption("3");
  await expect(page.getByText("It cannot be solved.")).toBeVisible();
  await page.getByLabel("How many").selectOption("2");
  const link = await page.locator("[data-slot=link]").inputValue();
  await game.button("Play it").click();
  await expect(page).toHaveURL(link);
  await page.reload();
  await expect(card(game)).toContainText("Make a T-spin double.");
  await followHints(game, byKeys(game));
});

test("content is fetched only when needed, and a failure says so", async ({ game, page, problems }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/learn/") && fetched.push(request.url().split("/").pop()));
  await game.open();
  await game.button("Learn").click();
  await game.shows("learn");
  expect(fetched).toEqual(["lessons.json"]);
  await page.route("**/puzzles.jsonl", (route) => route.abort(), { times: 1 });
  await game.button(/^Rush/).click();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  problems.length = 0;
  await page.goBack();
  await game.button(/^Rush/).click();
  await expect(page.getByRole("timer")).toHaveText("3:00");
});
