// From opening the site with an empty cache to the first piece, on a slow link, by a visitor who presses Play at once.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { openBench } from "./support.js";

const ROUNDS = 5;
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

function pressPlayAtOnce() {
  localStorage["fourfall.settings"] = JSON.stringify({ version: 1, values: { countdown: 0 } });
  window.times = {};
  const look = () => {
    const play = document.querySelector("#screen [data-do='go:#/play/marathon']");
    if (play && !window.times.home) {
      window.times.home = Math.round(performance.now());
      play.click();
    }
    if (document.documentElement?.dataset.screen === "playing") window.times.piece = Math.round(performance.now());
    else requestAnimationFrame(look);
  };
  look();
}

/** A copy of the site with each file gzipped beside it, as a static host would send it. */
function compressedSite() {
  const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
  cpSync("dist", folder, { recursive: true });
  for (const file of readdirSync(folder).filter((name) => name.includes("."))) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  }
  return folder;
}

process.env.SITE = compressedSite();
const bench = await openBench();
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const page = await bench.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await page.addInitScript(pressPlayAtOnce);
  await page.goto(bench.url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.times?.piece);
  rounds.push(await page.evaluate(() => window.times));
  await page.close();
}
console.log("Milliseconds to Home and to the first piece, at 1.6 Mbit/s with round trips of 150 ms");
console.table(rounds);
await bench.close();
rmSync(process.env.SITE, { recursive: true });
