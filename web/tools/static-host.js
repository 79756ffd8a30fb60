// A plain host for the site on this machine: it sends no header that the app depends on.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/**
 * @param {{folder: string, base: string}} site The files are read anew for each request.
 * @param {number} port 0 takes any that is free.
 * @returns {Promise<import("node:http").Server>}
 */
export async function host(site, port) {
  const server = createServer(async (request, response) => {
    const path = normalize((request.url ?? "/").split("?")[0]).replace(/\/$/, "/index.html");
    const file = join(site.folder, path.slice(site.base.length));
    const read = (/** @type {string} */ name) => readFile(name).catch(() => undefined);
    const packed = /\bbr\b/.test(String(request.headers["accept-encoding"]))
      ? await read(`${file}.br`)
      : undefined;
    const bytes = path.startsWith(site.base) ? (packed ?? (await read(file))) : undefined;
    if (!bytes) return response.writeHead(404).end();
    if (packed) response.setHeader("Content-Encoding", "br");
    response
      .setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream")
      .end(bytes);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
