import { Game, expect, test as base } from "./game.js";
import { codeOn } from "./online.js";
import { startRelay } from "./relay.js";
import { serve } from "./server.js";

/** The page of someone who is in a room, or on the way to one. */
export class Member extends Game {
  /** Goes from Versus to make a room, and gives its link. */
  async createRoom() {
    await this.page.goto(`${this.url}#/versus`);
    await this.does("go:#/online");
    await this.button("Create room").click();
    return codeOn(this);
  }

  place(name) {
    return this.page.getByRole("listitem").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Waits until the lobby lists just these names. */
  lists(...names) {
    return expect(this.page.locator(".member strong")).toHaveText(names);
  }

  says(words, options = {}) {
    return expect(this.page.getByText(words).first()).toBeVisible(options);
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  /** Tops out, where that need not end the match. */
  topOut() {
    return this.page.evaluate(() => {
      while (tetris.state().status === "playing") tetris.input("hardDrop");
    });
  }
}

/** A new profile in `browser`, for a player with this name. */
export async function newMember(browser, url, name, { values, ...options } = {}) {
  const context = await browser.newContext({ serviceWorkers: "block", viewport: { width: 900, height: 600 }, ...options });
  context.setDefaultTimeout(30_000);
  const settings = JSON.stringify({ version: 1, values: { name, ...values }, bindings: {} });
  await context.addInitScript((text) => location.host && (localStorage["fourfall.settings"] ??= text), settings);
  return new Member(await context.newPage(), url);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relays: async ({}, use) => {
    const relays = [await startRelay(), await startRelay()];
    await use(relays);
    for (const relay of relays) relay.stop();
  },

  /** The site's `config.json`. A test may change it before a page reads it. */
  config: ({ relays }, use) => use({ relays: relays.map((relay) => relay.url), iceServers: [] }),

  /** `await member("Kim")` gives a player with a browser profile of their own. */
  member: async ({ browser, config }, use) => {
    const site = await serve("dist", { config });
    const members = [];
    const errors = [];
    await use(async (name, options) => {
      const member = await newMember(browser, site.url, name, options);
      member.page.on("pageerror", (error) => errors.push(String(error)));
      members.push(member);
      return member;
    });
    for (const member of members) await member.page.context().close();
    site.close();
    expect(errors).toEqual([]);
  },

  /** `await room("Kim", "Lee")` gives those players in one room, which the first has made. */
  room: ({ member }, use) =>
    use(async (...names) => {
      const members = [await member(names[0])];
      const link = await members[0].createRoom();
      for (const name of names.slice(1)) {
        members.push(await member(name));
        await members.at(-1).page.goto(link);
        await expect(members[0].page.locator(".member")).toHaveCount(members.length);
      }
      for (const member of members) await expect(member.page.locator(".member")).toHaveCount(names.length);
      return members;
    }),
});
