// The page's address: the link that it was opened by, and the game that a reload goes back to.

import { tell } from "./news.js";

const BOOKMARK = `stackmate-bookmark ${address()}`;

/** @returns {string} */
export function address() {
  return new URL(".", location.href).href;
}

/** @returns {boolean} */
function asksForGame() {
  return (
    /^#(game|join)=/.test(location.hash) ||
    /[?&](game|position|white|black|clock)=/.test(location.search)
  );
}

/** @param {string} [path] The game on the board. It takes the place of the link that began it. */
export function bookmark(path) {
  try {
    sessionStorage.setItem(BOOKMARK, path ?? "");
    if (path) history.replaceState(null, "", address());
  } catch {
    // With no storage there is no game to go back to, and the app says so.
  }
}

/** @returns {string | null} */
function bookmarked() {
  try {
    return sessionStorage.getItem(BOOKMARK);
  } catch {
    return null;
  }
}

const path = bookmarked();
if (asksForGame()) tell({ opened: location.href });
else if (path) tell({ reopen: path });

addEventListener("hashchange", () => {
  if (asksForGame()) tell({ opened: location.href });
});

// A plain host serves this file as it was built, and a game server answers for it.
fetch("server.json")
  .then((response) => response.json())
  .then(({ online }) => online && tell({ online: null }))
  .catch(() => {});
