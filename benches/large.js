// The longest task on the page's thread during large but ordinary work: an hour's game, and 10,000 games.
import { readFileSync } from "node:fs";

import init, { Tetris } from "../pkg/fourfall.js";
import { Game } from "../tests/browser/support/game.js";
import { tidyActions } from "../tests/browser/support/player.js";
import { openBench, shows } from "./support.js";

const HOUR_MS = 3_600_000;
const GAMES = 10_000;

/** Plays two pieces a second, to the game's end or for an hour, and gives it as a backup holds it. */
function play(mode) {
  const game = new Tetris({ mode, seed: 7 });
  for (let state = game.state(); state.status === "playing" && state.timeMs < HOUR_MS; state = game.state()) {
    for (const action of tidyActions(state)) game.input(action);
    game.tick(500);
  }
  const { ending, timeMs, score, lines, pieces } = game.state();
  const notes = ending ? {} : { resume: `#/play/${mode}` };
  const fields = { mode, kind: "standard", ending, timeMs, score, lines, pieces, splits: [], notes };
  const replay = game.replay();
  return (number) => ({ record: `2 ${JSON.stringify({ id: `${mode}${number}`, date: 1e12 + number * 1e6, ...fields })}`, replay });
}

const backup = (games) => JSON.stringify({ format: "fourfall-backup", version: 1, settings: { version: 1, values: {} }, games });

await init({ module_or_path: readFileSync("pkg/fourfall_bg.wasm") });
const [hour, sprint] = [play("zen")(0), play("sprint")];
const bench = await openBench();
const page = await bench.newPage();
const game = new Game(page, bench.url);
await page.addInitScript(() => {
  window.longTasks = [];
  new PerformanceObserver((tasks) => window.longTasks.push(...tasks.getEntries())).observe({ type: "longtask" });
});

const results = {};
async function measure(name, work) {
  await page.evaluate(() => (window.longTasks = []));
  const start = performance.now();
  await work();
  const wholeMs = Math.round(performance.now() - start);
  await game.frames(5);
  const longest = await page.evaluate(() => Math.max(0, ...window.longTasks.map((task) => task.duration)));
  results[name] = { wholeMs, longestTaskMs: longest || "under 50" };
}

await game.open("#/records");
await measure("Open an hour's replay", async () => {
  await game.openFile(hour.replay);
  await shows(page, "replay");
});
await measure("Copy it as a fumen", () => game.does("fumen"));

await game.goTo("#/records", "records");
await game.openFile(backup([hour]));
await game.button(/^Continue/).click();
await game.does("resume");
await measure("The first undo in that game", () => page.keyboard.press("Control+KeyZ"));
await measure("Twenty more", async () => {
  for (let count = 0; count < 20; count++) await page.keyboard.press("Control+KeyZ");
});

await game.goTo("#/records", "records");
// Handing a file over is the test driver's own long task, so the page is given it beforehand.
await page.evaluate((text) => (window.file = new File([text], "backup.json")), backup(Array.from({ length: GAMES }, (_, number) => sprint(number))));
await game.frames(5);
await measure("Import 10,000 Sprints", async () => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(window.file);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await page.getByText("New games: 10,000.").waitFor({ timeout: 0 });
});
await measure("Export them", () => Promise.all([page.waitForEvent("download"), game.does("export")]));
await measure("Reload, and list them", async () => {
  await page.reload();
  await page.getByText("of 10,000.").waitFor();
});
console.table(results);
await bench.close();
