// With the page's CPU slowed four times: the tasks over 50 ms as each screen opens, and in play.
// Usage: node benches/slowed.js [screens | solo | match]
import { readFileSync } from "node:fs";

import { KEYS, playTidily } from "../tests/browser/support/player.js";
import { openBench, shows } from "./support.js";

const PLAY_MS = 30_000;
const SETTLE_MS = 1200;
const MATCH = readFileSync("tests/fixtures/release-1/match.fourfall", "utf8").trim();
const SCREENS = [
  ["modes/retro", "modes"],
  ["versus", "versus"],
  ["versus/bot?level=10", "countdown"],
  ["versus/bot?level=5&bots=7", "countdown"],
  ["play/marathon", "countdown"],
  ["records", "records"],
  ["settings", "settings"],
  ["buttons", "buttons"],
  ["custom", "custom"],
  ["board", "board"],
  ["import", "import"],
  ["online", "lobby"],
  ["learn", "learn"],
  ["learn/lessons", "learn"],
  ["learn/openers", "learn"],
  ["puzzle/000014", "playing"],
  [`replay/${MATCH}`, "replay"],
  [`review/${MATCH}`, "review"],
  [`report/${MATCH}`, "report"],
  ["", "home"],
];

const bench = await openBench();

function watchTasks() {
  window.seen = { longTasks: [], frames: 0, since: performance.now() };
  const note = ({ duration }) => window.seen.longTasks.push(`${duration} ms (${document.documentElement.dataset.screen})`);
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
  const count = () => requestAnimationFrame(count, window.seen.frames++);
  count();
}

/** Home, with nine games in Records. */
async function slowedPage() {
  const page = await bench.newPage();
  await page.goto(bench.url);
  await shows(page, "home");
  const backup = JSON.parse(readFileSync("tests/fixtures/release-1/backup.json", "utf8"));
  const buffer = Buffer.from(JSON.stringify({ ...backup, settings: { version: 1, values: {} } }));
  await page.locator("#file").setInputFiles({ name: "backup.json", mimeType: "text/plain", buffer });
  await page.locator(".game-row").first().waitFor();
  await page.goto("about:blank");
  await page.goto(bench.url);
  await shows(page, "home");
  await page.waitForTimeout(SETTLE_MS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(watchTasks);
  return page;
}

const takeLongTasks = (page) => page.evaluate(() => window.seen.longTasks.splice(0).join(", ") || "none");

// Playwright's own waiting loads a large script into the page, which would be a long task itself.
async function visit(page, route, screen) {
  await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
  await reach(page, screen);
}

async function reach(page, screen) {
  while ((await page.evaluate(() => document.documentElement.dataset.screen)) !== screen) await page.waitForTimeout(200);
}

async function screens(page) {
  for (const [route, screen] of SCREENS) {
    await visit(page, route, screen);
    await page.waitForTimeout(SETTLE_MS);
    console.log(`#/${route.slice(0, 26)}: ${await takeLongTasks(page)}`);
  }
}

async function play(page, route) {
  await visit(page, route, "playing");
  let games = 0;
  for (const until = Date.now() + PLAY_MS; Date.now() < until; games++) {
    if (games > 0) await page.keyboard.press("KeyR");
    await reach(page, "playing");
    await playTidily(page, Infinity, (action) => page.keyboard.press(KEYS[action], { delay: 60 }));
    await page.waitForTimeout(1500);
  }
  const rate = await page.evaluate(() => (1000 * window.seen.frames) / (performance.now() - window.seen.since));
  console.log(`#/${route}, ${games} played at ${rate.toFixed(1)} frames a second: ${await takeLongTasks(page)}`);
}

const PARTS = { screens, solo: (page) => play(page, "play/sprint?seed=7"), match: (page) => play(page, "versus/bot?level=10") };
console.log("Tasks over 50 ms, with the CPU slowed four times");
for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(PARTS)) {
  const page = await slowedPage();
  await PARTS[name](page);
  await page.close();
}
await bench.close();
