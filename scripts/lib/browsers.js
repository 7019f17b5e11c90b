import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Each browser's setting, its usual commands or paths, and its Debian package. */
export const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    names: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debian: "chromium",
  },
  firefox: {
    setting: "FIREFOX",
    names: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian: "firefox-esr",
  },
};

/** Where a browser is: in its setting, or on the PATH.
 * @param {keyof typeof BROWSERS} browser */
export function findBrowser(browser) {
  const { setting, names } = BROWSERS[browser];
  const folders = ["/", ...(process.env.PATH ?? "").split(delimiter)];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] ?? paths.find((path) => existsSync(path));
}

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findBrowser("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
