import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test as base } from "./support/game.js";
import { serve } from "./support/server.js";

/** A copy of the site that a test may change or take down. */
const test = base.extend({
  host: async ({ game }, use, info) => {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const server = await serve(folder);
    game.url = server.url;
    await use({ folder, ...server });
    server.close();
  },
});
test.use({ serviceWorkers: "allow" });

const moduleIn = (folder) => readdirSync(folder).find((file) => /^page-.*\.wasm$/.test(file));
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page) => page.locator("meta[name=release]").getAttribute("content");
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
  });

/** Turns the site into a later build, whose module has another name and whose old one is gone. */
function deployNext(folder) {
  const module = moduleIn(folder);
  renameSync(join(folder, module), join(folder, "next.wasm"));
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const unfinished = page.replace(/<meta http-equiv="Content-Security-Policy".*?<title>/, "<title>");
  writeFileSync(join(folder, "index.html"), unfinished.replaceAll(module, "next.wasm"));
  rmSync(join(folder, "service-worker.js"));
  execFileSync("sh", ["scripts/finish-site"], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
}

test("after one visit the game plays with no network", async ({ game, page, host }) => {
  await game.open();
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  host.close();
  await page.goto("about:blank");
  await game.play("sprint", { language: "zh-Hans" });
  await page.keyboard.press("Space");
  expect((await game.state()).pieces).toBe(1);
  await page.goto(`${game.url}#/versus/bot?level=1`);
  await game.shows("playing");
  await game.runFor(100);
  await game.goTo("#/learn/lesson/move", "watching");
  await game.goTo("#/learn/daily", "playing");
});

test("config.json comes from the network first, and from the cache without one", async ({ game, page, host }) => {
  const signalling = () => page.evaluate(async () => (await (await fetch("config.json")).json()).signalling);
  await game.open();
  await controlled(page);
  expect(await signalling()).toBe(null);
  writeFileSync(join(host.folder, "config.json"), '{ "signalling": "ws://127.0.0.1:1" }');
  expect(await signalling()).toBe("ws://127.0.0.1:1");
  host.close();
  expect(await signalling()).toBe("ws://127.0.0.1:1");
});

test("a new release waits for the game to be left, then replaces the old one whole", async ({ game, page, host }) => {
  await game.play();
  await controlled(page);
  const old = await release(page);
  await page.keyboard.press("Space");
  deployNext(host.folder);
  await checkForUpdate(page);
  await game.runFor(500);
  expect([await release(page), (await game.state()).pieces]).toEqual([old, 1]);

  await page.keyboard.press("Escape");
  await game.button("Quit").click();
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", old);
  await game.shows("home");
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(await release(page))]);
  host.close();
  await page.reload();
  await game.shows("home");
});

test("a half-uploaded release is not taken", async ({ game, page, host }) => {
  await game.open();
  await controlled(page);
  const old = await release(page);
  deployNext(host.folder);
  rmSync(join(host.folder, "next.wasm"));
  await checkForUpdate(page);
  await page.reload();
  await game.shows("home");
  expect(await release(page)).toBe(old);
});

for (const [name, fileIn] of [["the page's module", moduleIn], ["the bot's module", () => "worker_bg.wasm"]]) {
  test(`half of ${name} is not kept, and the next visit heals`, async ({ game, page, host, problems }) => {
    const path = join(host.folder, fileIn(host.folder));
    const whole = readFileSync(path);
    writeFileSync(path, whole.subarray(0, whole.length / 2));
    await page.goto(game.url);
    if (fileIn === moduleIn) await expect(page.getByText(/arrived damaged/)).toBeVisible();
    await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("service-worker.js");
      while (installing?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    });
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    await expect(page.getByText("Ready to play offline")).toBeHidden();

    writeFileSync(path, whole);
    await page.reload();
    await controlled(page);
    host.close();
    await page.goto("about:blank");
    await game.open("#/versus/bot?level=1", { countdown: 0 });
    await game.runFor(100);
    problems.length = 0;
  });
}

test("a reload moves to a release that is waiting, on any screen", async ({ game, page, host }) => {
  await game.open("#/records");
  await controlled(page);
  const old = await release(page);
  deployNext(host.folder);
  await checkForUpdate(page);
  await page.reload();
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", old);
  await game.shows("records");
});

test("the site is installable, and its policy refuses inline scripts", async ({ game, page, problems }) => {
  await game.open();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await page.request.get(game.url + src)).ok()).toBe(true);

  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => problems.join()).toContain("Content Security Policy");
  problems.length = 0;
});
