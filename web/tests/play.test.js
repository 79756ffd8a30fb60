// Playing, with each kind of device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, DESK, middle, phone } from "./player.js";

test("a whole game is played against the computer by mouse", async (t) => {
  const listen = () => {
    globalThis.sounds = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.sounds += 1;
      start.call(this);
    };
  };
  const { player } = await begin(t, "?game=trojan&black=5", DESK, listen);
  assert.equal((await player.frame()).quality, "Low");
  // White walks his King up the board, and does not last long.
  for (let turn = 0; ; turn += 1) {
    const isOver = async () => /wins|Draw/.test(await player.announcement());
    const { moves } = await player.until(
      async (frame) => frame.moves.length > 0 || (await isOver()),
    );
    if (moves.length === 0) break;
    const ranks = (await player.position())
      .replace(/\d/g, (gap) => "-".repeat(gap))
      .split(" ")[0]
      .split("/");
    const isKings = (move) => ranks[8 - move[1]][move.charCodeAt(0) - 97] === "K";
    const eagerness = (move) =>
      (move === "e2e3" && turn === 0) * 20 + isKings(move) * 10 + Number(move[3]);
    await player.move(
      moves.reduce((best, move) => (eagerness(move) > eagerness(best) ? move : best)),
    );
    if (turn === 3) await player.shot("game");
  }
  assert.match(await player.announcement(), /^Black's .* Black wins: checkmate\.$/);
  await player.reads("Level 5 wins");
  await player.shot("ending");
  assert((await player.page.evaluate(() => globalThis.sounds)) > 4);
  await player.press("Review");
  await player.reads("%");
  await player.shot("review");
});

test("the page draws while the engine thinks, and undo ends its worker", async (t) => {
  const holdBack = () => {
    // The search is made long enough for any machine to be caught in it.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question) {
      const { game } = JSON.parse(question.request).Choose;
      post.call(this, {
        ...question,
        request: JSON.stringify({ Analyse: { game, lines: 1, nodes: 1e12 } }),
      });
    };
  };
  const { player } = await begin(t, "?game=troll&black=10", DESK, holdBack);
  const start = await player.position();
  const [worker] = await Promise.all([player.page.waitForEvent("worker"), player.move("e2e4")]);
  await player.reads("Black is thinking");
  await Promise.all([new Promise((done) => worker.once("close", done)), player.press("Undo")]);
  assert.equal(await player.position(), start);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test(`a phone of ${width}x${height} plays by taps and drags, and steers with two fingers`, async (t) => {
    const { player } = await begin(t, "", phone(width, height));
    await player.shot(`title-${width}`);
    await player.press("New game");
    await player.shot(`new-game-${width}`);
    await player.press("Start");
    await player.move("e2e4");
    await player.drag([await player.square("d7")], [await player.square("d5")]);
    await player.until(async () => (await player.announcement()).includes("d7 to d5"));
    const { controls, squares } = await player.settle();
    assert(controls.length > 5 && controls.every(({ seen }) => Math.min(seen[2], seen[3]) > 43.9));
    await player.shot(`board-${width}`);

    await player.drag([squares.b1], [squares.b1], () => player.reads("Knight\nPawn\nHorse"));
    await player.shot(`inspecting-${width}`);
    await player.point(await player.square("b1"));
    await player.shot(`choosing-${width}`);

    await player.point(await player.square("b1"));
    await player.press("Type a move");
    await player.page.getByRole("textbox").fill("exd5");
    await player.page.getByRole("button", { name: "OK" }).click();
    await player.until(
      async () =>
        (await player.announcement()).includes("d5") && (await player.position()).includes(" b "),
    );

    await player.drag([squares.c4, squares.f4], [squares.b4, squares.h4]);
    const span = (it) => Math.hypot(it.h4[0] - it.a4[0], it.h4[1] - it.a4[1]);
    assert(span((await player.settle()).squares) > 1.3 * span(squares));
  });
}

test("a gamepad starts a game and moves, through the Gamepad API", async (t) => {
  const { player } = await begin(t, "", DESK, () => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
    const id = "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)";
    globalThis.pad = { index: 0, id, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [globalThis.pad, null];
  });
  const push = async (change) => {
    for (const amount of [1, 0]) {
      await player.page.evaluate(
        `(${change})(globalThis.pad, ${amount}); new Promise((done) => setTimeout(done, 30))`,
      );
    }
    await player.settle();
  };
  const confirm = () => push((pad, amount) => Object.assign(pad.buttons[0], { value: amount }));
  await confirm();
  await player.until((frame) => frame.screen === "NewGame" && frame.focused === "Start");
  await confirm();
  await player.reads("Pieces");
  await confirm();
  await push((pad, amount) => pad.axes.splice(1, 1, -amount));
  await player.shot("pad");
  await confirm();
  assert.match(await player.announcement(), /^White's Pawn goes from e2 to e[34]/);
});

test("a lesson is solved, the editor plays, and the screen is filled", async (t) => {
  const { player } = await begin(t);
  assert(!(await player.frame()).controls.some(({ label }) => label === "Quit"));
  await player.press("Settings", "Full screen");
  await player.page.waitForFunction(() => document.fullscreenElement);
  await player.press("Full screen", "Back", "Learn");
  await player.page.waitForFunction(() => !document.fullscreenElement);
  await player.press("Trojan Chess", "Begin");
  for (const name of ["d4", "d5"]) await player.point(await player.square(name));
  await player.reads("Solved");
  await player.shot("lesson");
  await player.open();
  await player.press("New game", "Position");
  await player.point(
    middle((await player.settle()).controls.find(({ label }) => /Queen/.test(label)).rect),
  );
  await player.point(await player.square("d4"));
  await player.shot("editor");
  await player.press("Play");
  assert.match(await player.position(), /\/3[Qq]4\//);
});

test("at rest the page draws nothing", async (t) => {
  const { player } = await begin(t, "?game=horseman", DESK, () => localStorage.clear());
  await player.move("e2e4");
  const drawn = () => player.page.evaluate(() => globalThis.drawn);
  await player.until(async () => {
    const before = await drawn();
    await player.page.waitForTimeout(4000);
    return before === (await drawn());
  }, "idle");
});
