import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const CHROMIUMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "Google Chrome.app/Contents/MacOS/Google Chrome",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** Each program's setting, its usual commands or paths, and its Debian package. */
export const BROWSERS = {
  chromium: { setting: "CHROMIUM", names: CHROMIUMS, debian: "chromium" },
  // Each test opens a window, and one with no toolbar costs less than half as much.
  shell: {
    setting: "CHROMIUM",
    names: ["chromium-headless-shell", ...CHROMIUMS],
    debian: "chromium-headless-shell",
  },
  firefox: {
    setting: "FIREFOX",
    names: [
      "firefox-esr",
      "firefox",
      "Firefox.app/Contents/MacOS/firefox",
      "Mozilla Firefox/firefox.exe",
    ],
    debian: "firefox-esr",
  },
  webkit: { setting: "WEBKIT_DRIVER", names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
  display: { setting: "XVFB", names: ["Xvfb"], debian: "xvfb" },
};

/** Safari's engine is tested through WebKitGTK, which only Linux has, and which needs a display.
 * @type {(keyof typeof BROWSERS)[]} */
export const NEEDED =
  process.platform === "linux" ? ["shell", "firefox", "webkit", "display"] : ["shell", "firefox"];

/** Where a browser is: in its setting, on the PATH, or where macOS and Windows install programs.
 * @param {keyof typeof BROWSERS} browser */
export function findBrowser(browser, env = process.env) {
  const { setting, names } = BROWSERS[browser];
  const windows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  const folders = [...(env.PATH ?? "").split(delimiter), "/Applications", ...windows];
  const paths = names.flatMap((name) => folders.flatMap((at) => (at ? join(at, name) : [])));
  return env[setting] ?? paths.find((path) => existsSync(path));
}

/** @param {"chromium" | "shell"} [kind] */
export async function launchChromium(kind = "chromium") {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findBrowser(kind),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
