// The real server, with a browser at one end and the desktop's window at the other.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DESK, DIST, launch, Player } from "./player.js";

const BUILDS = process.env.CARGO_TARGET_DIR ?? join(DIST, "../target");

/** Starts a process that ends with the test. */
function run(t, program, args, options) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"], ...options });
  t.after(() => child.kill("SIGKILL"));
  return child;
}

async function firstLine(child) {
  return String((await once(child.stdout, "data"))[0]).trim();
}

test("a browser invites the desktop, and they play through a reload and a restart", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "stackmate-"));
  const serve = (address) =>
    run(t, join(BUILDS, "server/debug/stackmate"), [
      "serve",
      "--listen",
      address,
      "--data",
      folder,
      "--web",
      DIST,
    ]);
  const server = serve("127.0.0.1:0");
  const url = new URL((await firstLine(server)).split(" ").at(-1));
  const browser = await launch(t);
  const player = await Player.in(t, await browser.newContext(DESK));
  await player.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open(url.href);
  await player.press("Online", "Invite a friend", "Start", "Copy the link");
  await player.shot("invitation");

  const display = run(t, "Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1280x720x24",
    "-nolisten",
    "tcp",
    "-noreset",
  ]);
  const env = {
    ...process.env,
    DISPLAY: `:${await firstLine(display)}`,
    WAYLAND_DISPLAY: "",
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  };
  run(t, join(BUILDS, "debug/stackmate"), ["open", await player.clipboard()], { env });
  t.after(() => rm(folder, { recursive: true, maxRetries: 5 }));
  const xdotool = (...args) => execFileSync("xdotool", args, { env, timeout: 120_000 });
  const reply = (move) => {
    xdotool("search", "--sync", "--name", "Your turn", "windowfocus", "--sync");
    // If the box has the focus already, the slash goes into it, and is typed over.
    xdotool("key", "slash", "sleep", "2", "key", "ctrl+a", "sleep", "1", "key", ...move, "Return");
  };

  await player.move("f2f3");
  assert.equal(await player.page.title(), "Stackmate");
  // As in a hidden tab, no frame is drawn.
  await player.page.evaluate(() => {
    globalThis.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    AudioBufferSourceNode.prototype.start = () => Object.assign(globalThis, { hasChimed: true });
  });
  reply("e5");
  await player.until(() =>
    player.page.evaluate(() => globalThis.hasChimed && document.title === "Your turn · Stackmate"),
  );
  await player.open();
  await player.reads("You have White");

  // The browser itself logs each attempt that fails.
  player.expected = /^WebSocket connection to/;
  server.kill("SIGKILL");
  await player.reads("Trying again");
  await player.move("g2g4");
  await player.shot("reconnecting");
  serve(url.host);
  await player.until((frame) => !frame.text.join().includes("Trying again"));
  reply("Qh4");
  await player.reads("White is in check");
  await player.press("Menu", "Resign", "Yes");
  await player.reads("Black wins");

  const library = join(folder, "stackmate/games");
  const onDesktop = async () =>
    Promise.all(
      (await readdir(library).catch(() => [])).map((name) => readFile(join(library, name), "utf8")),
    );
  const inBrowser = () => player.page.evaluate(() => Object.values(localStorage));
  for (const texts of [onDesktop, inBrowser]) {
    await player.until(async () => (await texts()).some((text) => text.includes("resignation")));
  }
});
