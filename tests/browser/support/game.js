import { test as base, expect } from "@playwright/test";

import { NO_SERVERS, serve } from "./server.js";

export { expect };

export const SETTINGS_KEY = "fourfall.settings";

/** The page as a test drives it. */
export class Game {
  constructor(page, url) {
    Object.assign(this, { page, url });
  }

  /** Opens a route, with some settings already saved. */
  async open(route = "", values = undefined) {
    if (values) {
      const saved = JSON.stringify({ version: 1, values, bindings: {} });
      await this.page.addInitScript(([key, text]) => location.host && (localStorage[key] ??= text), [SETTINGS_KEY, saved]);
    }
    await this.page.goto(this.url + route);
    await this.page.locator("html[data-screen]").waitFor();
  }

  /** Opens a mode with no countdown. Seed 0 deals I, L, O, S, T, J, Z. */
  async play(mode = "zen", values = {}, seed = 0) {
    await this.open(`#/play/${mode}?seed=${seed}`, { countdown: 0, ...values });
    await this.shows("playing");
  }

  async goTo(route, screen) {
    await this.page.goto(this.url + route);
    await this.shows(screen);
  }

  shows(screen) {
    return expect(this.page.locator("html")).toHaveAttribute("data-screen", screen);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  state() {
    return this.page.evaluate(() => tetris.state());
  }

  /** The column of the active piece's leftmost cell. */
  async left() {
    return Math.min(...(await this.state()).active.cells.map(([x]) => x));
  }

  frames(count = 2) {
    return this.page.evaluate(async (frames) => {
      while (frames--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /**
   * From the next page on, time passes only by `pass`, so that no deadline depends on this
   * machine's speed. Frames still come.
   */
  holdClock() {
    return this.page.addInitScript(() => {
      window.heldTime = 0;
      const requestFrame = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => requestFrame(() => callback(window.heldTime));
      performance.now = () => window.heldTime;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.heldTime });
    });
  }

  /** From the next page on it is 25 December 2026, so that the daily challenge is always the same. */
  fixDate() {
    return this.page.addInitScript(() => (Date.now = () => Date.UTC(2026, 11, 25, 12)));
  }

  async pass(ms) {
    await this.page.evaluate((step) => (window.heldTime += step), ms);
    await this.frames();
  }

  /** Waits for the last verdict of a review or a report, which takes as long as the machine needs. */
  finishJudging() {
    return this.page.locator(".progress").waitFor({ state: "hidden" });
  }

  /** Waits until the game's own clock has moved on by `ms`. */
  async runFor(ms) {
    const until = (await this.state()).timeMs + ms;
    await this.page.waitForFunction((time) => tetris.state().timeMs >= time, until);
  }

  async lose() {
    await this.page.evaluate(() => {
      while (tetris.state().status === "playing") tetris.input("hardDrop");
    });
    await this.shows("result");
  }

  /** Pastes onto whatever has the focus, as far as a script can: a text box does not take it. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  openFile(content) {
    return this.openFiles({ "a.txt": content });
  }

  /** Picks several at once, given by their names. */
  openFiles(contents) {
    const file = ([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    return this.page.locator("#file").setInputFiles(Object.entries(contents).map(file));
  }

  /** Presses the button with this `data-do`, in any language. */
  async does(action) {
    await this.page.locator(`[data-do="${action}"]:visible`).first().click();
  }

  saved() {
    return this.page.evaluate((key) => JSON.parse(localStorage[key]), SETTINGS_KEY);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist", { config: NO_SERVERS });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Errors, and requests to other hosts. A test that expects some empties the list itself. */
  problems: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) problems.push(request.url());
    });
    await use(problems);
    expect(problems).toEqual([]);
  },

  game: async ({ page, site, problems }, use) => {
    expect(problems).toEqual([]);
    await use(new Game(page, site.url));
  },
});
