// What is stored, and what goes in and out: files, links and exports.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { begin, DESK, Player } from "./player.js";

const sample = (name) => readFile(new URL(`../../tests/formats/${name}`, import.meta.url), "utf8");
const stored = (player) => player.page.evaluate(() => ({ ...localStorage }));
const games = async (player) =>
  Object.entries(await stored(player))
    .filter(([key]) => key.includes("/games/"))
    .map(([, text]) => text);

test("a reload goes on with the game, and a second tab overwrites nothing", async (t) => {
  const { player, site } = await begin(t, "?game=trojanisch");
  await player.move("e2e4");
  const position = await player.position();
  await player.page.waitForURL(site.url);
  await player.open();
  await player.until(async () => (await player.position()) === position);

  const other = await Player.in(t, player.context);
  await other.open(site.url);
  await other.press("Continue");
  await other.move("c7c5");
  await other.press("Menu", "Settings", "Theme");
  await player.page.bringToFront();
  await player.move("e7e5");
  await player.press("Menu", "Settings", "Rumble");
  const replies = (await games(player)).map((text) => /"(c7c5|e7e5)"/.exec(text)[1]);
  assert.deepEqual(replies.sort(), ["c7c5", "e7e5"]);
  const settings = (await stored(player))["stackmate/config/settings.ron"];
  assert(settings.includes("rumble: false") && !settings.includes('theme: "wood"'), settings);
});

test("storage of version 1 opens, and goes by a backup to another browser", async (t) => {
  const { player, site, browser } = await begin(
    t,
    "",
    DESK,
    `Object.assign(localStorage, ${await sample("browser-1.json")})`,
  );
  await player.press("Settings", "Backup");
  const backup = await player.download("Save a backup");
  const other = await Player.in(t, await browser.newContext(DESK));
  await other.open(site.url);
  await other.press("Settings", "Backup");
  const [picker] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.press("Load a backup"),
  ]);
  // The file comes to a page that is asleep.
  await other.page.waitForTimeout(3000);
  await picker.setFiles({
    name: backup.suggestedFilename(),
    mimeType: "text/plain",
    buffer: await readFile(await backup.path()),
  });
  await other.reads("1 game was added");
  await other.press("Back", "Back", "Continue");
  await other.reads("Zoë");
  assert.match((await stored(other))["stackmate/config/progress.ron"], /Ада/);
});

test("full storage is shown, play goes on, and the game is saved once there is room", async (t) => {
  const { player } = await begin(t, "?game=chess");
  await player.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(`x${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.move("e2e4");
  await player.reads("storage is full");
  await player.shot("full");
  await player.move("e7e5");
  const backup = await player.download("Menu", "Settings", "Backup", "Save a backup");
  assert.match(await readFile(await backup.path(), "utf8"), /e7e5/);
  await player.page.evaluate(() => localStorage.clear());
  await player.reads("Everything is saved now");
  assert.match((await games(player))[0], /e7e5/);
});

test("refused storage is shown, and play goes on", async (t) => {
  const { player } = await begin(t, "?game=chess&black=1", DESK, () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await player.move("e2e4");
  await player.reads("may not store anything");
  await player.until(async () => (await player.announcement()).startsWith("Black's"));
});

test("a shared link goes on with the game, and no request holds it", async (t) => {
  const { player, site, browser } = await begin(t, "?game=horseman");
  await player.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.move("e2e4");
  await player.press("Menu", "Share", "Copy the link");
  await player.shot("share");
  const link = await player.clipboard();
  assert(link.startsWith(`${site.url}#game=1.`), link);

  const friend = await Player.in(t, await browser.newContext(DESK));
  await friend.open(link);
  assert.equal(await friend.position(), await player.position());
  await friend.move("e7e5");
  assert(site.requests.every((request) => !request.includes(link.slice(-20))));
  await friend.page.goto(link.slice(0, -5));
  await friend.reads("This link is damaged");
  await friend.page.goto(`${site.url}#game=1.${"A".repeat(40_000)}`);
  await friend.reads("too long");
});

test("files open by drop and paste, their text stays text, and exports are downloads", async (t) => {
  const { player } = await begin(t);
  const send = (type, text) =>
    player.page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "game.pgn"));
        else data.setData("text/plain", text);
        const event =
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data });
        dispatchEvent(event);
      },
      [type, text],
    );
  await send("paste", "1. d4 *");
  await player.until(async () => (await player.announcement()).includes("d2 to d4"));
  await send("drop", '[White "<img src=x>"]\n\n1. e4 1-0');
  await player.reads("<img src=x>");
  await player.until(async () => (await player.announcement()).includes("White wins"));
  assert.equal(await player.page.locator("img").count(), 0);

  await player.page.mouse.move(300, 300, { steps: 3 });
  await player.press("Export");
  assert.deepEqual(
    (await player.frame()).controls.map(({ label }) => label),
    ["GIF", "Picture", "Back"],
  );
  for (const [label, magic, least] of [
    ["Picture", "PNG", 200_000],
    ["GIF", "GIF89a", 50_000],
  ]) {
    const download = await player.download(label);
    const bytes = await readFile(await download.path());
    assert(
      bytes.subarray(0, 6).includes(magic) && bytes.length > least,
      `${label}: ${bytes.length}`,
    );
    if (process.env.STACKMATE_SHOTS)
      await download.saveAs(
        `${process.env.STACKMATE_SHOTS}/export-${download.suggestedFilename()}`,
      );
  }
});
