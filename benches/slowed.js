// A minute against the top bot with the page's CPU slowed four times: long tasks, and frames a second.
import { KEYS, playTidily } from "../tests/browser/support/player.js";
import { openBench, shows } from "./support.js";

const RUN_MS = 60_000;

const bench = await openBench();
const page = await bench.newPage();
await page.goto(`${bench.url}#/versus`);
await shows(page, "versus");
const session = await page.context().newCDPSession(page);
await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.getByRole("spinbutton", { name: "Bot level" }).fill("10");
await page.evaluate(() => {
  window.seen = { longTasks: [], frames: 0, since: performance.now() };
  const { dataset } = document.documentElement;
  let changedAt = 0;
  new MutationObserver(() => (changedAt = performance.now())).observe(document.documentElement, { attributeFilter: ["data-screen"] });
  const note = ({ duration, startTime }) => {
    window.seen.longTasks.push(`${duration} ms (${Math.round(startTime - changedAt)} ms into "${dataset.screen}")`);
  };
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
  const count = () => requestAnimationFrame(count, window.seen.frames++);
  count();
});

let rounds = 0;
for (const until = Date.now() + RUN_MS; Date.now() < until; rounds++) {
  await (rounds ? page.keyboard.press("KeyR") : page.locator("[data-slot=bot]").click());
  await shows(page, "playing");
  await playTidily(page, Infinity, (action) => page.keyboard.press(KEYS[action], { delay: 60 }));
  await page.waitForTimeout(1500);
}
const { longTasks, frames, ms } = await page.evaluate(() => ({ ...window.seen, ms: performance.now() - window.seen.since }));
console.log(`Slowed four times, over ${rounds} matches: ${((1000 * frames) / ms).toFixed(1)} frames a second`);
console.log(`Tasks over 50 ms: ${longTasks.join(", ") || "none"}`);
await bench.close();
