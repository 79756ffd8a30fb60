// Measures the site in dist/: its weight, its start, and the engine against a native build.
// Usage: node web/tests/measure.js NATIVE-PROGRAM

import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { begin, DESK, DIST } from "./player.js";

const GAMES = [
  "chess",
  "trojan",
  "not-for-king-1",
  "not-for-king-2",
  "trojanisch",
  "horseman",
  "troll",
];
const NODES = 500_000;
const ROUNDS = 3;

/** Seconds for a search, and the text of the position searched. */
async function native(game) {
  const show = spawn(process.argv[2], ["show", "--game", game]);
  let start;
  for await (const line of createInterface(show.stdout))
    start ??= /\S*\/\S* [wb] .*/.exec(line)?.[0];
  const engine = spawn(process.argv[2], ["uci"]);
  engine.stdin.write(`setoption name UCI_Variant value ${game}\nposition startpos\nisready\n`);
  let began;
  for await (const line of createInterface(engine.stdout)) {
    if (line.startsWith("bestmove")) break;
    if (line !== "readyok") continue;
    began = performance.now();
    engine.stdin.write(`go nodes ${NODES}\n`);
  }
  engine.kill();
  return [(performance.now() - began) / 1000, start];
}

const cleanups = [];
const { player, site } = await begin(
  { after: (cleanup) => cleanups.push(cleanup) },
  "?game=trojan",
  DESK,
  () => {
    const note = () => {
      if (document.getElementById("cover")?.hidden) globalThis.lifted ??= performance.now();
    };
    new MutationObserver(note).observe(document, { attributes: true, subtree: true });
  },
);
const { lifted, early, app } = await player.page.evaluate(() => ({
  lifted: globalThis.lifted,
  early: performance
    .getEntriesByType("resource")
    .filter((it) => it.startTime < globalThis.lifted - 1)
    .map((it) => it.name),
  app: document.querySelector("script").src,
}));
const size = (url) => {
  const path = join(DIST, url.slice(site.url.length));
  return (statSync(`${path}.br`, { throwIfNoEntry: false }) ?? statSync(path)).size;
};
const engineUrl = new URL("engine_bg.wasm", app).href;
const before = [`${site.url}index.html`, ...new Set(early)].filter((url) => url !== engineUrl);
console.log(`before the first move: ${before.reduce((sum, url) => sum + size(url), 0)} bytes`);
console.log(`the engine: ${size(engineUrl)} bytes`);
console.log(`the first picture: ${(lifted / 1000).toFixed(1)} s`);

await player.page.waitForTimeout(5000);
for (const game of GAMES) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round += 1) {
    const [seconds, start] = await native(game);
    const request = JSON.stringify({
      Analyse: { game: { spec: game, start, moves: [] }, lines: 1, nodes: NODES },
    });
    const inWorker = await player.page.evaluate(async (request) => {
      const began = performance.now();
      await globalThis.stackmateHost.compute(-1, request);
      return (performance.now() - began) / 1000;
    }, request);
    [best[0], best[1]] = [Math.min(best[0], seconds), Math.min(best[1], inWorker)];
  }
  console.log(`${game}: ${(best[0] / best[1]).toFixed(2)} of the native speed`);
}
for (const cleanup of cleanups) await cleanup();
