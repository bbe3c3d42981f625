import { readFileSync } from "node:fs";

import { expect, Game, test } from "./support/game.js";
import { playTidily } from "./support/player.js";

const PINNED = readFileSync("tests/fixtures/replays-v1.txt", "utf8").split("\n").map((line) => line.split(" "));
const [SPRINT_CHECKSUM, SPRINT] = PINNED[1];

async function seekToEnd(game) {
  await game.shows("replay");
  await game.page.getByRole("slider", { name: "Timeline" }).press("End");
  return game.state();
}

test("a game is reloaded, continued, finished, and its link opens in a clean profile", async ({ game, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.play("sprint", {}, 7);
  const { board } = await playTidily(page, 20);
  await page.reload();
  await game.shows("paused");
  expect(await game.state()).toMatchObject({ pieces: 20, board });
  await game.button("Resume").click();
  await playTidily(page, 30);

  await page.goto(`${game.url}?anew`);
  await game.button(/^Continue Sprint/).click();
  await game.button("Resume").click();
  const end = await playTidily(page);
  expect(end.status).toBe("finished");
  await expect(page.getByRole("dialog")).toContainText("New best!");
  await game.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link to this replay" }).inputValue();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const stranger = new Game(await browser.newPage({ serviceWorkers: "block" }), link);
  await stranger.open();
  expect(await seekToEnd(stranger)).toEqual(end);
  await stranger.page.close();

  await game.button("Home").click();
  await expect(game.button(/^Sprint/)).toContainText(`Best ${new Date(end.timeMs).toISOString().slice(15, 23)}`);
  await expect(game.button(/^Continue/)).toHaveCount(0);
});

test("a crash loses at most the piece in play", async ({ game, page, context }) => {
  await game.play("marathon");
  await playTidily(page, 9);
  const next = new Game(await context.newPage(), game.url);
  await next.open();
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await next.button(/^Continue Marathon/).click();
  expect(await next.state()).toMatchObject({ status: "paused", pieces: 9 });
});

test("a replay is opened by picking, dropping and pasting, and saved as the same file", async ({ game, page }) => {
  const deliver = (type, asFile) =>
    page.evaluate(([type, asFile, text]) => {
      const data = new DataTransfer();
      if (asFile) data.items.add(new File([text], "game.fourfall"));
      else data.setData("text/plain", `<https://example.org/#/replay/${text}>`);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    }, [type, asFile, SPRINT]);
  const pick = async () => {
    await game.button("Records").click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.button("Open a replay").click()]);
    await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${SPRINT}\r\n`, "utf16le") });
  };
  await game.open();
  for (const open of [() => deliver("paste", false), () => deliver("drop", true), pick]) {
    await page.goto(`${game.url}#/`);
    await game.shows("home");
    await open();
    expect((await seekToEnd(game)).checksum).toBe(SPRINT_CHECKSUM);
  }
  await game.button("Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save file").click()]);
  expect(readFileSync(await download.path(), "utf8").trim()).toBe(SPRINT);
});

test("a replay is stepped through, taken over and raced", async ({ game, page }) => {
  await game.holdClock();
  await game.open(`#/replay/${SPRINT}`, { countdown: 0 });
  await game.button("Pause").click();
  await page.getByRole("slider", { name: "Timeline" }).fill("0");
  for (const name of ["Next piece", "Next piece", "Next piece", "Previous piece"]) await game.button(name).click();
  await game.button("Take over").click();
  await game.shows("playing");
  await page.keyboard.press("Space");
  expect((await game.state()).pieces).toBe(3);
  await page.goBack();
  await game.button("Race").click();
  await game.pass(30_000);
  await expect(page.getByText(/^Behind/)).toBeVisible();
});

test("a link that was cut says so, and offers the way home", async ({ game, page }) => {
  await game.open(`#/replay/${SPRINT.slice(0, 500)}`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await game.button("Home").click();
  await game.shows("home");
});
