// What stands in front of the app: a picture while it loads, and a message if it fails.

import { board, element } from "./elements.js";

const cover = element("cover", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);
const reload = element("reload", HTMLButtonElement);

/** @param {number} bytes How many more have arrived. */
export function showProgress(bytes) {
  progress.value += bytes;
}

export function lift() {
  if (!reload.hidden) return;
  cover.hidden = true;
  board.focus();
}

/** @param {string} message */
export function fail(message) {
  element("status", HTMLParagraphElement).textContent = message;
  [cover.hidden, progress.hidden, reload.hidden] = [false, true, false];
  reload.focus();
}

reload.addEventListener("click", () => location.reload());

// A panic ends the app. Every move has been stored, and a reload goes back to the game.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    fail("Stackmate has failed. Your games are saved, and a reload goes on where you were.");
  }
});
board.addEventListener("webglcontextlost", () => {
  fail("The browser has taken the graphics away. A reload goes on where you were.");
});
