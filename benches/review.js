// How soon a replay opens, and how soon its review shows its first results and its last.
// Usage: node benches/review.js [FILE...], where each file is a replay from TETR.IO or Jstris.
import { basename } from "node:path";

import { tidyActions } from "../tests/browser/support/player.js";
import { openBench, shows } from "./support.js";

const PIECES = 200;
/** A person takes at least this long to click, and a screen that has just opened is still busy. */
const PAUSE_MS = 1000;

/** From the click on Review, with the loading of its worker if that is not there yet. */
async function timeReview(page) {
  await page.waitForTimeout(PAUSE_MS);
  return page.evaluate(async () => {
    const start = performance.now();
    const when = async (isThere) => {
      while (!isThere()) await new Promise(requestAnimationFrame);
      return Math.round(performance.now() - start);
    };
    const text = (selector) => document.querySelector(selector)?.textContent ?? "";
    document.querySelector("[data-do=review]").click();
    const firstMs = await when(() => document.documentElement.dataset.screen === "review" && text(".accuracy").includes("%"));
    const allMs = await when(() => !text(".progress").includes("Judged"));
    return { pieces: Number(document.querySelector("[name=point]").max) + 1, firstMs, allMs };
  });
}

async function playGreedily(page, mode) {
  await page.goto(`${bench.url}#/play/${mode}?seed=7`);
  await shows(page, "playing");
  for (let state; (state = await page.evaluate(() => tetris.state())).status === "playing"; ) {
    const keys = state.pieces < PIECES - 10 ? tidyActions(state) : ["hardDrop"];
    await page.evaluate((keys) => keys.forEach((key) => tetris.input(key)), keys);
  }
  await shows(page, "result");
}

/** From the pick to the viewer, on a first visit; and the longest task on the page's thread. */
async function timeOpening(page, file) {
  await page.goto(bench.url);
  await shows(page, "home");
  await page.evaluate(() => {
    window.longest = 0;
    const note = (tasks) => tasks.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
    addEventListener("change", () => (window.pickedAt = performance.now()), true);
  });
  await page.waitForTimeout(PAUSE_MS);
  await page.locator("#file").setInputFiles(file);
  return page.evaluate(async () => {
    while (document.documentElement.dataset.screen !== "replay") await new Promise(requestAnimationFrame);
    return { openMs: Math.round(performance.now() - window.pickedAt), longTaskMs: window.longest };
  });
}

const bench = await openBench();
const times = {};
for (const mode of ["sprint", "marathon"]) {
  const page = await bench.newPage();
  await playGreedily(page, mode);
  times[mode] = await timeReview(page);
  await page.close();
}
for (const file of process.argv.slice(2)) {
  const page = await bench.newPage();
  times[basename(file)] = { ...(await timeOpening(page, file)), ...(await timeReview(page)) };
  await page.close();
}
console.table(times);
await bench.close();
