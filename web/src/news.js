// What the page tells the app. `News` in `src/app/platform/web/inbound.rs` reads it.

/**
 * @typedef {{opened: string} | {pasted: string} | {answer: string | null} | {file: string}
 *   | {unreadable: string} | {reopen: string} | {stored: null} | {online: null} | {fullScreen: boolean}} News
 * @typedef {(news: string, bytes?: Uint8Array) => void} Listener
 */

/** @type {[string, Uint8Array | undefined][]} */
const early = [];
/** @type {Listener} */
let listener = (news, bytes) => {
  early.push([news, bytes]);
};

/**
 * @param {News} news
 * @param {Uint8Array} [bytes] Those of a file.
 */
export function tell(news, bytes) {
  // Half of a surrogate pair is no text to Rust.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.toWellFormed() : value;
  listener(JSON.stringify(news, whole), bytes);
}

/** @param {Listener} hear */
export function listen(hear) {
  listener = hear;
  for (const news of early.splice(0)) hear(...news);
}
