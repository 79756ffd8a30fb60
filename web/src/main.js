// Fetches the app behind the cover, and starts it.

import { fail, showProgress } from "./cover.js";
import * as host from "./host.js";
import init, { start } from "./stackmate.js";
import { shareApp } from "./workers.js";

const NO_WEBGL =
  "Stackmate needs WebGL2, and this browser has none, or has it turned off. Turn on graphics " +
  "acceleration in the browser's settings, or open this page in a recent Chrome, Firefox or Safari.";

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * Compiles while the bytes arrive, whatever type the host gives them.
 * @returns {Promise<WebAssembly.Module>}
 */
async function fetchApp() {
  const response = await fetch(new URL("stackmate_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
  const counter = new TransformStream({
    transform(chunk, next) {
      showProgress(chunk.length);
      next.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
}

async function load() {
  if (!hasWebGl2()) return fail(NO_WEBGL);
  const module = await fetchApp();
  Object.assign(globalThis, { stackmateHost: host });
  shareApp(module);
  await init({ module_or_path: module });
  start();
}

load().catch((error) => fail(`Stackmate could not be loaded. ${error.message}`));
