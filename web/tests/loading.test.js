// Getting the app: the first visit, later ones, and a browser that cannot run it.

import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { begin, DESK, DIST, launch, Player, publish } from "./player.js";

const isStored = (player, app) =>
  player.until(() =>
    player.page.evaluate(
      async (app) =>
        navigator.serviceWorker.controller && (await caches.match(`${app}/engine_bg.wasm`)),
      app,
    ),
  );
const appFolder = async () => (await readdir(DIST)).find((name) => name.startsWith("app-"));

test("a picture and a bar show before the app has come, and the engine comes after it", async (t) => {
  const [browser, site] = [await launch(t), await publish(t)];
  const player = await Player.in(t, await browser.newContext(DESK));
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await player.page.route("**/stackmate_bg.wasm", (route) => held.then(() => route.continue()));
  await Promise.all([player.page.waitForResponse("**/poster.webp"), player.page.goto(site.url)]);
  assert(await player.page.getByRole("progressbar").isVisible());
  if (process.env.STACKMATE_SHOTS)
    await player.page.screenshot({ path: `${process.env.STACKMATE_SHOTS}/cover.png` });
  const engine = player.page.waitForRequest("**/engine_bg.wasm");
  release();
  await engine;
  assert(await player.page.locator("#cover").isHidden());
});

test("a second visit works offline, and the app can be installed", async (t) => {
  const { player, site } = await begin(t);
  await isStored(player, await appFolder());
  const session = await player.context.newCDPSession(player.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await session.send("Network.clearBrowserCache");
  site.close();
  await player.open(`${site.url}?game=not-for-king-2&white=2`);
  await player.until(async () => (await player.announcement()).startsWith("White"));
});

test("a new version takes the old one's place, and the game is still there", async (t) => {
  const { player, site } = await begin(t, "?game=not-for-king-1");
  const [old, next] = [await appFolder(), "app-next"];
  await player.move("e2e4");
  const position = await player.position();
  await isStored(player, old);

  const folder = await mkdtemp(join(tmpdir(), "stackmate-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  await rename(join(folder, old), join(folder, next));
  for (const path of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    await writeFile(path, (await readFile(path, "utf8")).replaceAll(old, next));
  }
  site.folder = folder;
  await player.open();
  await isStored(player, next);
  await player.until(() =>
    player.page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return !installing && !waiting;
    }),
  );
  site.close();
  await player.open();
  assert.match(await player.page.locator("script").getAttribute("src"), /^app-next/);
  await player.until(async () => (await player.position()) === position);
});

test("with no WebGL2 the page says what to do, and fetches no app", async (t) => {
  const [site, browser] = [await publish(t), await launch(t, ["--disable-webgl2"])];
  const player = await Player.in(t, await browser.newContext(DESK));
  await player.page.goto(site.url);
  await player.page.getByText("Turn on graphics acceleration").waitFor();
  assert(site.requests.every((request) => !request.includes(".wasm")));
});
