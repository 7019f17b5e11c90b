// Safari's engine, through WebKitGTK's WebDriver on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser } from "../../scripts/lib/browsers.js";

/** Tries until `attempt` gives something. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 30_000; ; await sleep(50)) {
    const result = await attempt().catch((error) => error);
    if (result && !(result instanceof Error)) return result;
    if (Date.now() > deadline) throw result || new Error(`It never held: ${attempt}`);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const screen = spawn(findBrowser("display"), ["-displayfd", "1", "-screen", "0", "1400x1100x24"]);
  const [[display], port] = await Promise.all([once(screen.stdout, "data"), freePort()]);
  const driver = spawn(findBrowser("webkit"), [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}` },
    stdio: "ignore",
  });
  const stop = () => [driver, screen].map((child) => child.kill());
  process.once("exit", stop);

  async function call(path, body, method = body ? "POST" : "GET") {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => call("/status"));
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  const resize = (width, height) => call(`${session}/window/rect`, { width, height });
  await resize(1300, 1000);

  return {
    resize,
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (task, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${task})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}
