import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { expect, test } from "@playwright/test";

import init, { Tetris } from "../../pkg/fourfall.js";
import { tidyActions } from "./support/player.js";
import { serve } from "./support/server.js";

test.beforeAll(() => init({ module_or_path: readFileSync("pkg/fourfall_bg.wasm") }));

test("the package plays a whole game in Node", () => {
  const game = new Tetris({ mode: "sprint", seed: 7, level: undefined });
  while (game.state().status === "playing") {
    tidyActions(game.state()).forEach((action) => game.input(action));
    game.tick(16.7);
  }
  expect(game.state()).toMatchObject({ status: "finished", linesLeft: 0, active: null, incoming: 0 });
});

test("a versus game takes garbage, and comes back from its replay at any moment", () => {
  const game = new Tetris({ mode: "versus", seed: 7 });
  game.receiveGarbage(3);
  game.tick(500);
  const before = game.state();
  game.tick(1);
  game.input("hardDrop");
  expect([before.incoming, game.state().incoming]).toEqual([3, 0]);
  const link = `<https://example.org/#/replay/${game.replay()}>`;
  expect(Tetris.fromReplay(link).state()).toEqual(game.state());
  expect(Tetris.fromReplay(link, 500).state()).toEqual(before);
  expect(() => Tetris.fromReplay(game.replay().slice(0, -1))).toThrow(/cut short/);
  expect(() => Tetris.fromReplay(7)).toThrow(/not a Fourfall replay/);
  for (const atMs of [-1, NaN, "5"]) expect(() => Tetris.fromReplay(link, atMs)).toThrow(/^atMs /);
  for (const rows of [-1, 1.5, "2", NaN, 1e9]) expect(() => game.receiveGarbage(rows)).toThrow(/^rows /);
});

test("a bad option or dt throws an Error that names it", () => {
  const cycle = {};
  cycle.width = cycle;
  for (const [name, options] of [
    ["options", 7],
    ["seed", { seed: NaN }],
    ["seed", { seed: 7n }],
    ["rules.goal", { rules: { goal: () => 40 } }],
    ["rules.gravityMs", { rules: { gravityMs: Infinity } }],
    ["rules.width", { rules: cycle }],
    ["board", { board: Array(1e9) }],
  ]) {
    expect(() => new Tetris(options)).toThrow(new RegExp(`^${name} `));
  }
  const game = new Tetris();
  for (const dt of [-1, NaN, Infinity, "16", null, undefined]) expect(() => game.tick(dt)).toThrow(/^dt /);
  expect(() => game.draw(null)).toThrow(/^ctx /);
  expect([game.input(7), game.press(), game.state().timeMs]).toEqual([false, false, 0]);
});

test("the package's types are exact, and describe the real state", () => {
  const types = readFileSync("pkg/fourfall.d.ts", "utf8").replace(/\/\*.*?\*\//gs, "");
  expect(types).not.toMatch(/\bany\b/);
  const fields = types.match(/interface State \{(.*?)\n\}/s)[1].match(/\w+(?=:)/g);
  expect(Object.keys(new Tetris().state())).toEqual(fields);
  execFileSync("npx", ["tsc", "--noEmit", "--strict", "--target", "esnext", "--module", "nodenext", "tests/browser/support/typed.ts"]);
});

test("the packed package plays a game in the example page, and leaves a text box its keys", async ({ page }) => {
  const cwd = mkdtempSync(join(tmpdir(), "fourfall-"));
  cpSync("examples/embed", cwd, { recursive: true });
  const npm = (...words) => execFileSync("npm", [...words, "--offline", "--silent"], { cwd, encoding: "utf8" }).trim();
  npm("install", "--prefix", ".", npm("pack", resolve("pkg")));
  const site = await serve(cwd);
  await page.goto(site.url);
  await expect(page.getByRole("status")).toHaveText(/^playing, 0 pieces/);
  await page.evaluate(() => document.body.append(document.createElement("input")));
  await page.getByRole("textbox").pressSequentially("a sharp crazy post");
  await expect(page.getByRole("textbox")).toHaveValue("a sharp crazy post");
  await expect(page.getByRole("status")).toHaveText(/^playing, 0 pieces. Click/);
  await page.getByRole("application").click();
  for (let drops = 0; drops < 20; drops++) await page.keyboard.press("Space");
  await expect(page.getByRole("status")).toHaveText(/^lost, \d+ pieces/);
  site.close();
  rmSync(cwd, { recursive: true });
});
