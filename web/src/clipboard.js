// The clipboard. Where the browser keeps it from the page, the player copies or pastes by hand.

import { prompt } from "./dialog.js";
import { receive } from "./files.js";
import { tell } from "./news.js";

/** Whether the last thing that the player did was the browser's own paste. */
let hasPasted = false;

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await prompt("The browser did not let Stackmate copy this. Copy it from here.", text, 5);
  }
}

export async function paste() {
  // The app sees the same keys, and asks for what it has just been given.
  if (hasPasted) return;
  try {
    tell({ opened: await navigator.clipboard.readText() });
  } catch {
    const text = await prompt("Paste a game, a position or a link here.", "", 5);
    if (text) tell({ opened: text });
  }
}

addEventListener("paste", ({ clipboardData, target }) => {
  if (!clipboardData || target instanceof HTMLTextAreaElement) return;
  hasPasted = true;
  const file = clipboardData.files[0];
  if (file) receive(file);
  else tell({ pasted: clipboardData.getData("text") });
});
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => {
    hasPasted = false;
  });
}
