// What a first visit downloads, and the main thread's CPU time a frame during play.
// Usage: node benches/page.js [FOLDER of another static game that Space starts, and arrows play]

import { firstVisit } from "../tests/browser/support/download.js";
import { KEYS, tidyActions } from "../tests/browser/support/player.js";
import { serve } from "../tests/browser/support/server.js";
import { openBench } from "./support.js";

const ROUNDS = 3;
const PRESSES = 80;
const MS_BETWEEN_PRESSES = 125;

const site = await openBench();
const { newPage } = site;
const peer = process.argv[2] && (await serve(process.argv[2]));

/** The keys of a tidy game, so that lines clear and effects run. Every contender gets the same. */
async function tidyKeys() {
  const page = await newPage();
  await startOurs(page);
  const keys = [];
  while (keys.length < PRESSES) {
    for (const action of tidyActions(await page.evaluate(() => tetris.state()))) {
      await page.evaluate((key) => tetris.input(key), action);
      keys.push(KEYS[action]);
    }
  }
  await page.close();
  return keys.slice(0, PRESSES);
}

async function startOurs(page, effects = "full", mode = "marathon") {
  // Automatic effects would turn low on a busy machine, and flatter the figure.
  await page.addInitScript((values) => (localStorage["fourfall.settings"] = JSON.stringify({ version: 1, values, bindings: {} })), { effects });
  await page.goto(`${site.url}#/play/${mode}?seed=7`);
  await page.locator("html[data-screen=playing]").waitFor();
}

async function startPeer(page) {
  await page.goto(peer.url);
  await page.waitForTimeout(1000);
  await page.keyboard.press("Space", { delay: 50 });
}

async function cpuPerFrame(start, keys) {
  const page = await newPage();
  await start(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(() => {
    window.framesDrawn = 0;
    const count = () => requestAnimationFrame(count, window.framesDrawn++);
    count();
  });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const cpuMs = 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
    return { cpuMs, frames: await page.evaluate(() => window.framesDrawn) };
  };
  const before = await read();
  for (const key of keys) {
    await page.keyboard.press(key);
    await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_PRESSES));
  }
  const after = await read();
  await page.close();
  return (after.cpuMs - before.cpuMs) / (after.frames - before.frames);
}

const visitor = await newPage();
const sizes = await firstVisit(visitor, site.url);
await visitor.close();
console.log("Gzip bytes fetched before the first piece");
console.table({ ...sizes, total: Object.values(sizes).reduce((sum, size) => sum + size) });

const keys = await tidyKeys();
const contenders = {
  "empty frame loop": async () => {},
  "full effects": startOurs,
  "full effects, in a Sprint": (page) => startOurs(page, "full", "sprint"),
  "effects off": (page) => startOurs(page, "off"),
  ...(peer && { peer: startPeer }),
};
const times = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, start] of Object.entries(contenders)) {
    (times[name] ??= []).push(Number((await cpuPerFrame(start, keys)).toFixed(3)));
  }
}
console.log("Main-thread CPU milliseconds a frame, by round");
console.table(times);

await site.close();
peer?.close();
