// Makes the README's animation and the preview card from the built site. It needs ffmpeg.
// Usage: node scripts/pictures.js
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { openBench, shows } from "../benches/support.js";
import { Game } from "../tests/browser/support/game.js";
import { tidyActions } from "../tests/browser/support/player.js";

const FRAME_MS = 100;
const BARE_HOME = ".home > :is(.modes, .row), .offline-ready { display: none } .home .tagline { width: 26rem; font-size: 1.5rem } .door { outline: 0 }";

const bench = await openBench();

/** Time passes only between pictures, so a slow machine makes the same ones. */
async function open(route, viewport) {
  const game = new Game(await bench.newPage(), bench.url);
  await game.page.setViewportSize(viewport);
  await game.holdClock();
  await game.open(route, { effects: "full", countdown: 0, hints: false });
  return game;
}

async function card() {
  const game = await open("", { width: 1200, height: 630 });
  await game.page.evaluate((rules) => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(rules);
  }, BARE_HOME);
  for (let step = 0; step < 112; step++) await game.pass(FRAME_MS);
  await game.page.screenshot({ path: "www/icons/card.jpg", quality: 80 });
}

async function animation() {
  const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
  const game = await open("#/versus/bot?level=7&seed=3", { width: 1280, height: 720 });
  const { page } = game;
  let count = 0;
  const film = async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      await game.pass(FRAME_MS);
      await page.screenshot({ path: join(folder, `${count++}.png`), animations: "disabled" });
    }
  };
  while ((await page.getAttribute("html", "data-screen")) !== "playing") await game.pass(FRAME_MS);
  for (let piece = 0; piece < 28; piece++) {
    const keys = tidyActions(await game.state());
    for (const part of [keys.slice(0, -1), keys.slice(-1)]) {
      await page.evaluate((keys) => keys.forEach((key) => tetris.input(key)), part);
      await (piece < 13 ? game.pass(2 * FRAME_MS) : film(2));
    }
  }
  await game.lose();
  await game.does("review");
  await shows(page, "review");
  await game.finishJudging();
  // Long enough for any notice to go.
  await game.pass(60_000);
  for (const moment of await page.locator(".moment").all()) {
    await moment.click();
    await film(16);
  }
  const filter = "scale=720:-1:flags=lanczos,split[a][b];[a]palettegen=stats_mode=diff[p];[b][p]paletteuse=dither=bayer:bayer_scale=4";
  execFileSync("ffmpeg", ["-y", "-v", "error", "-framerate", String(1000 / FRAME_MS), "-i", join(folder, "%d.png"), "-vf", filter, "docs/play.gif"]);
  rmSync(folder, { recursive: true });
}

await card();
await animation();
await bench.close();
