// Gamepads. The API sends no event for a button, so they are polled while one is connected.

/**
 * `Change` in `src/app/platform/web/pads.rs`.
 * @typedef {{connected: {name: string, vendor: number | null}} | {disconnected: null}
 *   | {button: [number, number]} | {axis: [number, number]}} Change
 */

/** In milliseconds. A timer, as a slow frame would hide a short press from an animation callback. */
const POLL = 8;

/** @type {Map<number, {button: number[], axis: number[]}>} */
const known = new Map();
/** @type {(pad: number, change: Change) => void} */
let report = () => {};
let timer = 0;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** @returns {Gamepad[]} */
function connected() {
  // An insecure origin has no API.
  return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
}

/**
 * Chromium writes "Name (... Vendor: 045e Product: 028e)", and Firefox "045e-028e-Name".
 * @param {string} id
 * @returns {{name: string, vendor: number | null}}
 */
function identify(id) {
  const vendor = /(?:Vendor: |^(?=\w+-\w+-))([0-9a-f]{1,4})\b/i.exec(id)?.[1];
  const name = id.replace(/^\w+-\w+-| \([^(]*\)$/g, "");
  return { name, vendor: vendor ? Number.parseInt(vendor, 16) : null };
}

function poll() {
  const pads = connected();
  for (const index of known.keys()) {
    if (!pads.some((pad) => pad.index === index) && known.delete(index))
      report(index, { disconnected: null });
  }
  for (const { index, id, buttons, axes } of pads) {
    const before = known.get(index);
    const now = { button: buttons.map((button) => button.value), axis: [...axes] };
    known.set(index, now);
    if (!before) report(index, { connected: identify(id) });
    // The press by which a pad makes itself known is not meant for the game.
    for (const [i, value] of now.button.entries()) {
      if (before && value !== before.button[i]) report(index, { button: [i, value] });
    }
    for (const [i, value] of now.axis.entries()) {
      if (before && value !== before.axis[i]) report(index, { axis: [i, value] });
    }
  }
  clearTimeout(timer);
  if (pads.length > 0) timer = setTimeout(poll, POLL);
  else wakeLock?.release();
}

/** A system does not count a pad as use of the screen. One that refuses may blank it. */
async function keepScreenOn() {
  if (known.size === 0 || document.hidden || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request().catch(() => undefined);
}

/** @param {(pad: number, change: string) => void} hear */
export function listenToPads(hear) {
  report = (pad, change) => hear(pad, JSON.stringify(change));
  const begin = () => {
    poll();
    keepScreenOn();
  };
  addEventListener("gamepadconnected", begin);
  document.addEventListener("visibilitychange", keepScreenOn);
  setTimeout(begin);
}

/**
 * @param {number} index
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 * @param {number} duration
 */
export function rumble(index, strongMagnitude, weakMagnitude, duration) {
  const motors = connected().find((pad) => pad.index === index)?.vibrationActuator;
  // A pad that has just dropped out cannot shake.
  motors?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration }).catch(() => {});
}
