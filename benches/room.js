// A room of eight on one machine: how long joining takes, one player's frames, and everyone's traffic.
// Usage: scripts/isolate node benches/room.js
import { readdirSync, readFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { setTimeout } from "node:timers/promises";

import { startRelay } from "../tests/browser/support/relay.js";
import { openBench, shows } from "./support.js";

const PLAYERS = 8;
const MS_PER_PIECE = 400;
const MEASURED_MS = 20_000;
/** IP and UDP, which a connection's own figures leave out. */
const HEADER_BYTES = 28;

const relay = await startRelay();
const site = await openBench({ relays: [relay.url] });
const others = await openBench({ relays: [relay.url] });

/** All but the first draw nothing and make no sound, since each would have a machine of its own for that. */
async function newPlayer(draws) {
  const page = await (draws ? site : others).newPage();
  await page.addInitScript((draws) => {
    window.connections = [];
    const remember = (connection) => (window.connections.push(connection), connection);
    window.RTCPeerConnection = new Proxy(RTCPeerConnection, { construct: (real, given) => remember(new real(...given)) });
    if (!draws) Object.assign(window, { requestAnimationFrame: () => 0, AudioContext: undefined });
  }, draws);
  if (!draws) await page.setViewportSize({ width: 200, height: 200 });
  return page;
}

const press = (page, action) => page.locator(`[data-do=${action}]`).dispatchEvent("click");

/** The time from opening the link, with an empty cache, to being listed with everyone. */
async function join(page, link, count) {
  await page.goto(link);
  const hasAll = (count) => document.querySelectorAll(".member").length === count && performance.now();
  return (await page.waitForFunction(hasAll, count, { polling: 20 })).jsonValue();
}

function playOn(page) {
  const player = readFileSync("tests/browser/support/player.js", "utf8").replaceAll("export ", "");
  return page.evaluate(`{ ${player}
    setInterval(() => {
      const state = tetris.state();
      if (state.status === "playing" && state.active) for (const key of tidyActions(state)) tetris.input(key);
    }, ${MS_PER_PIECE}); }`);
}

/** The bytes sent and received so far, headers included. */
function traffic(page) {
  return page.evaluate(async (header) => {
    const reports = await Promise.all(window.connections.map((connection) => connection.getStats()));
    const transports = reports.flatMap((report) => [...report.values()]).filter(({ type }) => type === "transport");
    const sum = (way) => transports.reduce((total, each) => total + each[`bytes${way}`] + header * each[`packets${way}`], 0);
    return [sum("Sent"), sum("Received")];
  }, HEADER_BYTES);
}

/** Has every thread of a browser give way to the one that is measured. */
async function yieldToOthers(browser) {
  const session = await browser.newBrowserCDPSession();
  for (const { id } of (await session.send("SystemInfo.getProcessInfo")).processInfo) {
    for (const thread of readdirSync(`/proc/${id}/task`)) setPriority(Number(thread), constants.priority.PRIORITY_LOW);
  }
}

/** The gaps between frames, in milliseconds. */
function frameGaps(page) {
  return page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, MEASURED_MS);
}

const pages = [await newPlayer(true)];
await pages[0].goto(`${site.url}#/online`);
await press(pages[0], "room");
await pages[0].locator(".member").waitFor();
const joinTimes = [];
while (pages.length < PLAYERS) {
  pages.push(await newPlayer(false));
  joinTimes.push(Math.round(await join(pages.at(-1), pages[0].url(), pages.length)));
  await setTimeout(2000);
}
console.log(`joining: ${joinTimes.join(", ")} ms`);

await yieldToOthers(pages[1].context().browser());
for (const page of pages) await press(page, "ready");
await shows(pages[0], "playing");
for (const page of pages) await playOn(page);
await setTimeout(2000);
const before = await Promise.all(pages.map(traffic));
const began = performance.now();
const gaps = await frameGaps(pages[0]);
const after = await Promise.all(pages.map(traffic));
const most = (way) => Math.max(...after.map((bytes, index) => bytes[way] - before[index][way])) / (performance.now() - began);
const states = await Promise.all(pages.map((page) => page.evaluate(() => tetris.state().status)));

console.log(`still playing: ${states.filter((status) => status === "playing").length} of ${PLAYERS}`);
console.log(`frames: ${((1000 * gaps.length) / MEASURED_MS).toFixed(1)} a second, the longest ${Math.max(...gaps).toFixed(0)} ms`);
console.log(`the most for one peer: ${most(0).toFixed(1)} KB a second out, ${most(1).toFixed(1)} in`);
if (process.env.SHOT) await pages[0].screenshot({ path: process.env.SHOT });
await Promise.all([site.close(), others.close()]);
relay.stop();
