// How often a real key press is drawn in the very next frame.
import { openBench, shows } from "./support.js";

const PRESSES = 5000;
const KEYS = ["ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowRight", "KeyZ", "ArrowRight", "ArrowRight", "Space"];

/** After each key that moves the piece, checks that the next frame stamps each newly covered cell. */
function watch() {
  const canvas = document.querySelector("canvas");
  const context = canvas.getContext("2d");
  const cells = () => tetris.state().active.cells.map(String);
  let [stamps, before] = [[], []];
  window.counts = { moved: 0, late: 0 };
  context.drawImage = function (...numbers) {
    stamps.push(numbers.slice(5));
    return CanvasRenderingContext2D.prototype.drawImage.apply(this, numbers);
  };
  // By the proportions of src/view/layout.rs. A hard drop nudges the board by less than half a cell.
  const side = Math.floor(canvas.height / 22.6);
  const cellAt = ([x, y]) => String([(x - canvas.width / 2) / side + 5, (canvas.height / 2 - y) / side + 9.9].map((at) => Math.round(at) + 0));
  addEventListener("keydown", () => (before = cells()), true);
  addEventListener("keydown", () => {
    const fresh = cells().filter((cell) => !before.includes(cell));
    stamps = [];
    // The game's own callback was asked for first, so it has run when this one does.
    window.checked = new Promise(requestAnimationFrame).then(() => {
      const drawn = stamps.filter(([, , width, height]) => width === side && height === side).map(cellAt);
      window.counts.moved += fresh.length > 0;
      window.counts.late += !fresh.every((cell) => drawn.includes(cell));
    });
  });
}

const bench = await openBench();
const page = await bench.newPage();
await page.goto(`${bench.url}#/play/zen?seed=7`);
await shows(page, "playing");
await page.evaluate(watch);
for (let press = 0; press < PRESSES; press++) {
  await page.keyboard.press(KEYS[press % KEYS.length]);
  // A varying wait lands the presses all over the frame.
  await page.evaluate((ms) => window.checked.then(() => new Promise((resolve) => setTimeout(resolve, ms))), press % 17);
}
const { moved, late } = await page.evaluate(() => window.counts);
console.log(`Key presses drawn in the next frame: ${moved - late} of the ${moved} that moved the piece`);
await bench.close();
