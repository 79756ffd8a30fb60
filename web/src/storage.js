// The app's files, as keys of `localStorage`.

import { tell } from "./news.js";

const PREFIX = "stackmate/";
const FULL = "its storage is full. Save a backup under Settings, and delete some games.";
const REFUSED = "this site may not store anything. Allow it in the browser's settings.";

/**
 * Deleted games last only as long as the tab can undo that, so deleting frees space.
 * @template T
 * @param {string} path
 * @param {(storage: Storage, key: string) => T} use
 * @returns {T}
 */
function access(path, use) {
  try {
    return use(path.startsWith("data/deleted/") ? sessionStorage : localStorage, PREFIX + path);
  } catch (error) {
    throw new Error(error instanceof Error && error.name === "QuotaExceededError" ? FULL : REFUSED);
  }
}

/** @returns {string[]} */
export function storedPaths() {
  const keys = access("", (storage) => Object.keys(storage));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/**
 * @param {string} path
 * @returns {string | null}
 */
export function load(path) {
  return access(path, (storage, key) => storage.getItem(key));
}

/**
 * @param {string} path
 * @param {string} [value] With none, the file is removed.
 */
export function store(path, value) {
  access(path, (storage, key) =>
    value === undefined ? storage.removeItem(key) : storage.setItem(key, value),
  );
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(`${PREFIX}config/`)) tell({ stored: null });
});
