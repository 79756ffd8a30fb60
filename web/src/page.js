// The page round the canvas: screen readers, full screen, and what input stays the browser's.

import { lift } from "./cover.js";
import { board, element } from "./elements.js";
import { tell } from "./news.js";
import { fetchEngine } from "./workers.js";

/** The first picture is drawn, so what can wait is fetched now. */
export function started() {
  lift();
  // A failure shows when the engine is needed, and it is then tried again.
  fetchEngine().catch(() => {});
  // Without a secure origin or storage there is none, and the app needs the network to start.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => {});
}

/** @returns {boolean} */
export function isTouchscreen() {
  return matchMedia("(pointer: coarse), (max-width: 450px), (max-height: 450px)").matches;
}

/**
 * @param {string} words
 * @param {string} position
 */
export function announce(words, position) {
  element("announcement", HTMLParagraphElement).textContent = words;
  element("position", HTMLParagraphElement).textContent = position;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** @returns {boolean} */
export function isHidden() {
  return document.hidden;
}

/** @returns {boolean} */
function isFull() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} isOn */
export async function fillScreen(isOn) {
  if (isOn === isFull()) return;
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    tell({ fullScreen: isFull() });
  }
}

document.addEventListener("fullscreenchange", () => tell({ fullScreen: isFull() }));

/** A test defines this before the page loads. */
const probed = /** @type {{stackmateProbe?: (frame: unknown) => void}} */ (globalThis);

/** @returns {boolean} */
export function isProbed() {
  return probed.stackmateProbe !== undefined;
}

/** @param {string} frame */
export function probe(frame) {
  probed.stackmateProbe?.(JSON.parse(frame));
}

board.addEventListener("contextmenu", (event) => event.preventDefault());
board.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), {
  passive: false,
});
// Chords and function keys stay the browser's: reloading, pasting, tabs and zoom.
board.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)))
    event.preventDefault();
});
