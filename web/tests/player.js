// A player in real Chromium, who sees the canvas through the app's probe.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { host } from "../tools/static-host.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const DESK = { viewport: { width: 800, height: 500 } };
export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
const PATIENCE = 45_000;

export async function launch(t, flags = []) {
  const program = process.env.CHROMIUM ?? "chromium";
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", 'command -v "$0"', program], {
      encoding: "utf8",
    }).trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
      ...flags,
    ],
  });
  t.after(() => browser.close());
  return browser;
}

/** The site under a sub-path of a plain host. */
export async function publish(t, folder = DIST) {
  const site = { folder, base: "/some/where/", requests: [] };
  const server = await host(site, 0);
  server.on("request", ({ url, rawHeaders }) => site.requests.push(`${url} ${rawHeaders}`));
  const close = () => server.close().closeAllConnections();
  t.after(close);
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${site.base}`,
    close,
  });
}

/** A site, a browser, and a player who has opened `query`. */
export async function begin(t, query = "", device = DESK, prepare = undefined) {
  const [browser, site] = [await launch(t), await publish(t)];
  const player = await Player.in(t, await browser.newContext(device), prepare);
  await player.open(site.url + query);
  return { site, browser, player };
}

export class Player {
  /** A new tab. The test fails if there is an error in its console. */
  static async in(t, context, prepare) {
    const player = Object.assign(new Player(), {
      context,
      page: await context.newPage(),
      errors: [],
    });
    player.page.setDefaultTimeout(2 * PATIENCE);
    player.page.on(
      "console",
      (line) =>
        line.type() === "error" &&
        !player.expected?.test(line.text()) &&
        player.errors.push(`${line.text()} (${line.location().url})`),
    );
    player.page.on("pageerror", (error) => player.errors.push(error.stack));
    t.after(() => assert.deepEqual(player.errors, []));
    await player.page.addInitScript(() => {
      // Every frame of an animation takes a software renderer long.
      localStorage["stackmate/config/settings.ron"] ??= "0\n(version: 1, speed: 0)";
      globalThis.drawn = 0;
      globalThis.stackmateProbe = (frame) => {
        globalThis.drawn += 1;
        globalThis.frame = frame;
      };
    });
    if (prepare) await player.page.addInitScript(prepare);
    return player;
  }

  async open(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    this.hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  frame() {
    return this.page.evaluate(() => globalThis.frame);
  }

  /** Waits for a frame of which this holds, and gives it. */
  async until(holds, what = String(holds)) {
    for (const end = Date.now() + PATIENCE; ; await this.page.waitForTimeout(50)) {
      const frame = await this.frame();
      if (await holds(frame)) return frame;
      assert(
        Date.now() < end && this.errors.length === 0,
        `never ${what}: ${frame.text} ${this.errors}`,
      );
    }
  }

  reads(words) {
    return this.until((frame) => frame.text.join("\n").includes(words), `read "${words}"`);
  }

  /** Waits until the camera, the figures and the controls stand still. */
  async settle() {
    const twoFrames = () =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    let last;
    return this.until(async () => {
      await this.page.evaluate(twoFrames);
      const { squares, controls, isAnimating } = await this.frame();
      const [before, now] = [last, JSON.stringify([squares, controls])];
      last = now;
      return !isAnimating && before === now;
    }, "at rest").then(() => this.frame());
  }

  async point([x, y]) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Presses the control with this label, after scrolling down to it. */
  async press(...labels) {
    for (const label of labels) {
      const find = (frame) => frame.controls.find((control) => control.label === label);
      await this.until(find, `a control "${label}"`);
      let control = find(await this.settle());
      for (let tries = 0; control.seen[3] < control.rect[3] / 2; tries += 1) {
        assert(tries < 12, `"${label}" cannot be scrolled to`);
        const [x, y] = middle((await this.frame()).controls.find((it) => it.seen[3] > 20).seen);
        if (this.hasTouch) await this.drag([[x, y + 100]], [[x, y - 20]]);
        else await this.page.mouse.move(x, y).then(() => this.page.mouse.wheel(0, 150));
        control = find(await this.settle());
      }
      await this.point(middle(control.seen));
      await this.settle();
    }
  }

  /** The place on a square that nothing in front of it hides. */
  async square(name) {
    const { squares } = await this.settle();
    return [squares[name][0], squares[name][1] - Math.abs(squares.d4[1] - squares.d5[1]) / 4];
  }

  /** Enters a move by its two squares, and takes the first answer to any question. */
  async move(text) {
    await this.until((frame) => frame.moves.includes(text), `the move ${text}`);
    const before = await this.position();
    await this.point(await this.square(text.slice(0, 2)));
    await this.point(await this.square(text.slice(2)));
    await this.until(async ({ answers }) => {
      if ((await this.position()) !== before) return true;
      if (answers.length > 0 && (await this.settle()).answers.length > 0)
        await this.point(middle(answers[0]));
    }, `${text} made`);
  }

  /** Puts fingers down, draws them to other places, waits for `meanwhile`, and lifts them. */
  async drag(from, to, meanwhile = () => this.settle()) {
    const session = await this.context.newCDPSession(this.page);
    const touch = (type, share) => {
      const points = from.map(([x, y], id) => ({
        id,
        x: x + (to[id][0] - x) * share,
        y: y + (to[id][1] - y) * share,
      }));
      return session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : points,
      });
    };
    // Sent together, so that a slow frame between them cannot make a long press of it.
    await Promise.all([touch("touchStart", 0), touch("touchMove", 0.4)]);
    for (const share of [0.7, 1]) await touch("touchMove", share);
    await meanwhile();
    await touch("touchEnd", 1);
  }

  position() {
    return this.page.locator("#position").textContent();
  }

  announcement() {
    return this.page.locator("[aria-live]").textContent();
  }

  async download(...labels) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 5 * PATIENCE }),
      this.press(...labels),
    ]);
    return download;
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Saves a picture if `STACKMATE_SHOTS` names a folder. */
  async shot(name) {
    if (!process.env.STACKMATE_SHOTS) return;
    await this.settle();
    await this.page.waitForTimeout(700);
    await this.page.screenshot({ path: `${process.env.STACKMATE_SHOTS}/${name}.png` });
  }
}

export function middle([x, y, width, height]) {
  return [x + width / 2, y + height / 2];
}
