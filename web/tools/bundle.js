// Puts the site together. Usage: node bundle.js MODULES OUT [--quick]
//
// The code goes into a folder that is named by its hash, so that no cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const WEB = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} folder
 * @returns {Promise<[string, Buffer][]>}
 */
async function filesOf(folder) {
  const names = (await readdir(folder)).filter((name) => !name.endsWith(".d.ts")).sort();
  return Promise.all(names.map(async (name) => [name, await readFile(join(folder, name))]));
}

/**
 * Beside a file go the compressed copies that many hosts look for.
 * @param {string} path
 * @param {Buffer} bytes
 * @param {boolean} isQuick
 */
async function write(path, bytes, isQuick) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes);
  if (/\.(png|webp)$/.test(path)) return;
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: isQuick ? 1 : 11,
    [constants.BROTLI_PARAM_LGWIN]: 24,
  };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: isQuick ? 1 : 9 }));
}

const [modules, out, quick] = process.argv.slice(2);
const code = new Map([...(await filesOf(join(WEB, "src"))), ...(await filesOf(modules))]);
const top = new Map(await filesOf(join(WEB, "static")));
top.set("icon.png", await readFile(join(WEB, "../assets/stackmate.png")));

const hash = createHash("sha256");
for (const [name, bytes] of [...code, ...top]) hash.update(name).update(bytes);
const app = `app-${hash.digest("hex").slice(0, 12)}`;
const files = new Map([
  ...top,
  ...[...code].map(([name, bytes]) => /** @type {const} */ ([`${app}/${name}`, bytes])),
]);
const offline = [...files.keys()]
  .filter((name) => name !== "sw.js")
  .join(" ")
  .replace("index.html", "./");
for (const name of ["index.html", "sw.js"]) {
  const text = String(files.get(name))
    .replaceAll("$APP", app)
    .replace("$FILES", offline)
    .replace("$WASM_BYTES", String(code.get("stackmate_bg.wasm")?.length));
  files.set(name, Buffer.from(text));
}

// A build that is broken off leaves the last one whole.
const next = `${out}.next`;
await rm(next, { recursive: true, force: true });
await Promise.all(
  [...files].map(([name, bytes]) => write(join(next, name), bytes, quick === "--quick")),
);
await rm(out, { recursive: true, force: true });
await rename(next, out);
