// Placements a second that the bot weighs in its worker, to set beside `bot_nodes` of `cargo bench`.

import { openBench } from "./support.js";

const NODES = 300_000;
// An empty board and the queue IOTSZJL, and the same with the queue reversed, so that no work is
// kept from one to the next. tests/logic/bot/messages.rs holds these to the format.
const QUESTIONS = ["gAASUYIqAgICAgICAgICAhwU5dDgpy74BAA", "gAASUYIqAgICAgICAgICAh9Y0RDgpy74BAA"];

const site = await openBench();
const page = await site.newPage();
await page.goto(`${site.url}#/records`);
const times = await page.evaluate(async (questions) => {
  const worker = new Worker("worker-loader.js");
  const reply = () => new Promise((resolve) => (worker.onmessage = resolve));
  await reply();
  const times = [];
  for (let round = 0; round < 20; round++) {
    const start = performance.now();
    worker.postMessage(questions[round % 2]);
    if (!(await reply()).data) throw new Error("the worker did not understand the question");
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}, QUESTIONS);
console.log(`The bot in the browser: ${(NODES / times[10] / 1000).toFixed(2)} million placements a second (median)`);

await site.close();
