// Half an hour of play across the modes, with 500 restarts: does anything grow?
// Usage: node benches/soak.js [MINUTES]
import { KEYS, tidyActions } from "../tests/browser/support/player.js";
import { openBench, shows } from "./support.js";

const MINUTES = Number(process.argv[2] ?? 30);
const ROUTES = ["play/marathon", "play/sprint", "play/ultra", "play/dig", "play/zen", "versus/bot?level=10"];
const LAPS = 6;
const RESTARTS_EACH = 14;
const GAME_MS = (MINUTES * 60_000) / (LAPS * ROUTES.length * RESTARTS_EACH);

const bench = await openBench();
const page = await bench.newPage();
const session = await page.context().newCDPSession(page);
const go = (route) => page.evaluate((hash) => (location.hash = hash), `#/${route}`);

async function playAndRestart() {
  for (const until = Date.now() + GAME_MS; Date.now() < until; ) {
    const state = await page.evaluate(() => tetris.state());
    for (const action of state.active ? tidyActions(state) : []) await page.keyboard.press(KEYS[action], { delay: 30 });
  }
  // A match restarts only while it is paused.
  for (const key of ["KeyP", "KeyR"]) await page.keyboard.press(key);
}

async function sample() {
  await go("");
  await shows(page, "home");
  // A sound that has ended is let go of by the audio thread first, and only then by the collector.
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(1500);
    await session.send("HeapProfiler.collectGarbage");
  }
  const { metrics } = await session.send("Performance.getMetrics");
  const { JSHeapUsedSize, JSEventListeners, Nodes, AudioHandlers } = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  const [heapKB, wasmKB] = [JSHeapUsedSize, wasm].map((bytes) => Math.round(bytes / 1000));
  return { heapKB, wasmKB, listeners: JSEventListeners, domNodes: Nodes, audioNodes: AudioHandlers, workers: page.workers().length };
}

await page.addInitScript(() => {
  localStorage["fourfall.settings"] ??= JSON.stringify({ version: 1, values: { countdown: 0 }, bindings: {} });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.wasmMemory = instance.exports.memory;
    return instance;
  };
});
await page.goto(`${bench.url}#/versus`);
await shows(page, "versus");
await session.send("Performance.enable");
const [samples, start] = [[], Date.now()];
for (let lap = 1; lap <= LAPS; lap++) {
  for (const route of ROUTES) {
    await go(route);
    await shows(page, "playing");
    for (let game = 0; game < RESTARTS_EACH; game++) await playAndRestart();
  }
  samples.push({ minutes: Math.round((Date.now() - start) / 60_000), restarts: lap * ROUTES.length * RESTARTS_EACH, ...(await sample()) });
}
console.log("At the home screen after each lap of the modes");
console.table(samples);
await bench.close();
