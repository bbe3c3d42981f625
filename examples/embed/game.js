import init, { Tetris } from "fourfall";

await init();
const game = new Tetris({ mode: "sprint" });
const context = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.querySelector("p"));

addEventListener("keydown", (event) => game.press(event.code) && event.preventDefault());
addEventListener("keyup", (event) => game.release(event.code));

let last = performance.now();
requestAnimationFrame(function frame(now) {
  game.tick(Math.max(0, now - last));
  last = now;
  game.draw(context);
  const state = game.state();
  status.textContent = `${state.status}, ${state.pieces} pieces. R restarts.`;
  requestAnimationFrame(frame);
});
