// Timers, for the page and for a worker.

/** The longest wait that `setTimeout` takes. */
const LONGEST = 2 ** 31 - 1;

let ring = () => {};
let timer = 0;

/** @param {() => void} callback */
export function onAlarm(callback) {
  ring = callback;
}

/** @param {number} [milliseconds] With none, the alarm is off. */
export function setAlarm(milliseconds) {
  clearTimeout(timer);
  if (milliseconds !== undefined)
    timer = setTimeout(ring, Math.min(Math.ceil(milliseconds), LONGEST));
}

/**
 * Lets the event loop turn.
 * @returns {Promise<void>}
 */
export function nap() {
  return new Promise((resolve) => setTimeout(resolve));
}
