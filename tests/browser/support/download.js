import { gzipSync } from "node:zlib";

/** The most that a first visit may fetch before its first piece, in gzip bytes. */
export const BUDGET = 400_000;

/** Opens a game as a first visitor, and returns each file fetched by then with its gzip size. */
export async function firstVisit(page, url) {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(url);
  await page.locator("[data-do='go:#/play/marathon']").first().click();
  await page.locator("html[data-screen=playing]").waitFor();
  const size = async (response) => [response.url().slice(url.length) || "index.html", gzipSync(await response.body()).length];
  return Object.fromEntries(await Promise.all(responses.map(size)));
}
