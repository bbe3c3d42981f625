// Playwright cannot drive the system's WebKitGTK, and WebDriver can. `scripts/test --webkit` runs this.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";

import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { expect, test as base } from "./support/game.js";
import { playTidily } from "./support/player.js";

const KEYS = { left: Key.ARROW_LEFT, right: Key.ARROW_RIGHT, cw: Key.ARROW_UP, ccw: "z", flip: "a", hardDrop: Key.SPACE };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, use) => {
    const port = await findFreePort("127.0.0.1");
    const address = `http://127.0.0.1:${port}`;
    const server = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
    try {
      await expect(() => fetch(`${address}/status`)).toPass();
      const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary: process.env.WEBKIT, args: ["--automation"] } };
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await use(driver);
      await driver.quit();
    } finally {
      process.kill(-server.pid);
    }
  },
});

/** Notes errors, and the state of the audio context each time that a sound starts. */
function listen() {
  window.heard = { errors: [], sounds: [] };
  addEventListener("error", (event) => window.heard.errors.push(event.message));
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.heard.sounds.push(this.context.state);
    start.apply(this, when);
  };
}

function shareOfCanvasPainted() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, index) => index % 4 === 3 && value > 0).length / (data.length / 4);
}

test("a Sprint is played and heard in WebKit, then watched, reviewed and found again", async ({ site, webkit }) => {
  test.slow();
  const run = (code) => webkit.executeScript(code);
  const text = () => run(() => document.body.innerText);
  const press = (action) => run(`document.querySelector("${action}").click()`);
  const shows = async (selector, name) => {
    await webkit.wait(until.elementLocated(By.css(selector)), 60_000);
    if (process.env.FIT_SHOTS) writeFileSync(`${process.env.FIT_SHOTS}/webkit-${name}.png`, await webkit.takeScreenshot(), "base64");
  };

  await webkit.get(site.url);
  await shows("html[data-screen=home]", "home");
  await run(listen);
  await run(() => void (location.hash = "#/play/sprint?seed=7"));
  await shows("html[data-screen=playing]", "playing");
  const page = { evaluate: run };
  expect((await playTidily(page, Infinity, (action) => webkit.actions().sendKeys(KEYS[action]).perform())).status).toBe("finished");
  await shows(".result", "result");
  expect(await run(() => window.heard.sounds.filter((state) => state === "running").length)).toBeGreaterThan(100);

  await press("[data-do=watch]");
  await expect.poll(() => run(() => (document.querySelector(".viewer") ? tetris.state().pieces : 0))).toBeGreaterThan(2);
  await expect.poll(() => run(shareOfCanvasPainted)).toBeGreaterThan(0.2);
  await shows("html[data-screen=replay]", "replay");
  await press("[data-do=review]");
  await shows("html[data-screen=review] .review:not(:has(.progress))", "review");
  expect(await text()).toMatch(/\d\d\.\d%/);
  expect(await run(() => window.heard.errors)).toEqual([]);

  await webkit.get("about:blank");
  await webkit.get(`${site.url}#/records`);
  await shows(".game-row svg", "records");
  expect(await text()).toContain("Finished ·");
});
