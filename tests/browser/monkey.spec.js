// Random keys, taps, routes, resizes, focus changes and reloads. For a longer run, or another:
// MONKEY_STEPS=20000 MONKEY_SEEDS=7,8 scripts/isolate npx playwright test monkey
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "./support/game.js";
import { storedReplays } from "./support/storage.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 400);
const SEEDS = (process.env.MONKEY_SEEDS ?? "1,2").split(",").map(Number);
const KEYS = "Space Space Space ArrowLeft ArrowRight ArrowUp ArrowDown z a c r p Escape Enter Tab 7 Control+z".split(" ");
const SIZES = [[360, 640], [844, 390], [1366, 768], [120, 90]];
const ROUTES = `/ /play/marathon /play/sprint?seed=1 /play/ultra /play/dig /play/zen /play/daily /play/custom /play/practice
  /modes/retro /modes/skill /play/classic?level=29 /play/master?level=500 /play/combo /play/survival?invisible=1 /versus/bot?rules=league
  /versus /versus/bot?level=9 /versus/local /online /invite /invite/FFI /room/a /records /settings /custom /drill /board
  /board/v115@9gB8EeF8DeG8CeF8DeC8JeAgH /board/v115@vh /replay/FFG /review/@none /report /report/FFP /import /nowhere
  /learn /learn/lesson/hold /learn/train/tki /learn/quiz /learn/rush /learn/mistakes /puzzle /puzzle/FFQ /buttons /embed/000014`.split(/\s+/);

/** The replay of the solo game whose result is on show, if it can no longer change. */
const finishedGame = () =>
  document.querySelector("[data-do=continue][hidden]") && tetris.state().pieces > 0 && tetris.replay();

function moves({ page, url }, pick, below) {
  const point = () => Object.values(page.viewportSize()).map(below);
  const press = async () => {
    for (let count = below(12); count >= 0; count--) await page.keyboard.press(pick(KEYS));
  };
  const click = () =>
    page.evaluate((index) => {
      const buttons = [...document.querySelectorAll("#screen :is(button, summary)")].filter((button) => button.offsetWidth);
      buttons[index % buttons.length]?.click();
    }, below(1000));
  return [
    ...[press, click].flatMap((move) => Array(4).fill(move)),
    () => page.keyboard[pick(["down", "up", "up"])](pick(KEYS.slice(0, 8))),
    () => page.touchscreen.tap(...point()),
    () => page.mouse.click(...point()),
    () => page.evaluate(() => Array.from({ length: 15 }, () => window.tetris?.input("hardDrop"))),
    () => page.goto(`${url}#${pick(ROUTES)}`),
    () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES))),
    () => page.evaluate((name) => dispatchEvent(new Event(name)), pick(["blur", "focus"])),
    () => page[pick(["reload", "goBack", "goForward"])](),
  ];
}

test.use({ hasTouch: true });

for (const seed of SEEDS) {
  test(`a monkey with seed ${seed} raises no error and loses no record`, async ({ game, page }) => {
    test.setTimeout(STEPS * 600);
    const random = xoroshiro128plus(seed);
    const below = (bound) => uniformInt(random, 0, bound - 1);
    const pick = (list) => list[below(list.length)];
    page.on("filechooser", () => {});
    await page.addInitScript(() => {
      // No test may use the public STUN server, and a deleted game would look like a lost one.
      addEventListener("click", (event) => event.target.closest("[data-do=stun], [data-do^='delete:']") && event.stopPropagation(), true);
    });
    await game.play("sprint");
    await game.lose();

    const [finished, kept, choices] = [new Set(), new Set(), moves(game, pick, below)];
    for (let step = 0; step < STEPS; step++) {
      finished.add(await page.evaluate(finishedGame));
      if (step % 20 === 0) Object.keys(await storedReplays(page)).forEach((id) => kept.add(id));
      await pick(choices)();
      if (!page.url().startsWith(game.url)) await page.goto(game.url);
      await page.locator("html[data-screen]").waitFor({ state: "attached" });
      expect(await page.locator("#fault").isHidden()).toBe(true);
    }

    await page.goto("about:blank");
    await game.open("#/records");
    const replays = [...finished].filter(Boolean);
    expect(replays.length).toBeGreaterThan(1);
    await expect.poll(async () => Object.values(await storedReplays(page))).toEqual(expect.arrayContaining(replays));
    expect(Object.keys(await storedReplays(page))).toEqual(expect.arrayContaining([...kept]));
  });
}
