import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder to this computer alone, on `port` or, if that is taken, on any free one.
 * @param {string} folder
 * @param {number} [port]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true, gzip: true }));
  return new Promise((resolve, reject) => {
    server.once("error", (error) => (port ? resolve(serve(folder)) : reject(error)));
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://localhost:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
