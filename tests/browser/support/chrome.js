import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
const executablePath = process.env.CHROME ?? onPath;

/** The installed Chromium or Chrome; Playwright's own download is never needed. */
export const launchOptions = executablePath ? { executablePath } : { channel: "chrome" };
