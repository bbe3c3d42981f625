import init, { Tetris } from "fourfall";

await init();
const game = new Tetris({ mode: "sprint" });
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.querySelector("p"));

// The game has the keys only while it has the focus, so the rest of the page keeps its own.
const held = /** @type {Set<string>} */ (new Set());
canvas.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !game.press(event.code)) return;
  held.add(event.code);
  event.preventDefault();
});
canvas.addEventListener("keyup", (event) => game.release(event.code));
canvas.addEventListener("blur", () => held.forEach((code) => game.release(code)));

let last = performance.now();
requestAnimationFrame(function frame(now) {
  const hasFocus = document.activeElement === canvas;
  if (hasFocus) game.tick(Math.max(0, now - last));
  last = now;
  game.draw(context);
  const state = game.state();
  status.textContent = `${state.status}, ${state.pieces} pieces. ${hasFocus ? "R restarts." : "Click the board to play."}`;
  requestAnimationFrame(frame);
});
