// How soon a game's review shows its first results, and its last, from the click on Review.
import { tidyActions } from "../tests/browser/support/player.js";
import { openBench, shows } from "./support.js";

const bench = await openBench();
const times = {};
for (const mode of ["sprint", "marathon"]) {
  const page = await bench.newPage();
  await page.goto(`${bench.url}#/play/${mode}?seed=7`);
  await shows(page, "playing");
  for (let state; (state = await page.evaluate(() => tetris.state())).status === "playing"; ) {
    const keys = state.pieces < 95 ? tidyActions(state) : ["hardDrop"];
    await page.evaluate((keys) => keys.forEach((key) => tetris.input(key)), keys);
  }
  await shows(page, "result");
  times[mode] = await page.evaluate(async () => {
    const [start, { pieces }] = [performance.now(), tetris.state()];
    const when = async (isThere) => {
      while (!isThere()) await new Promise(requestAnimationFrame);
      return Math.round(performance.now() - start);
    };
    document.querySelector("[data-do=review]").click();
    const firstMs = await when(() => document.querySelector(".accuracy")?.textContent.includes("%"));
    return { pieces, firstMs, allMs: await when(() => document.querySelector("[data-slot=working][hidden]")) };
  });
  await page.close();
}
console.log("A review, the loading of its module and worker included");
console.table(times);
await bench.close();
