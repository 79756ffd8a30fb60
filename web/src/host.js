// All that the app can ask of the page. `src/app/platform/web/host.rs` declares the same functions.

export { play } from "./audio.js";
export { copy, paste } from "./clipboard.js";
export { askText } from "./dialog.js";
export { download, pickFile } from "./files.js";
export { address, bookmark } from "./location.js";
export { listen } from "./news.js";
export { listenToPads, rumble } from "./pads.js";
export {
  announce,
  fillScreen,
  isHidden,
  isProbed,
  isTouchscreen,
  probe,
  setTitle,
  started,
} from "./page.js";
export { connect, disconnect, flush } from "./sockets.js";
export { load, store, storedPaths } from "./storage.js";
export { nap, onAlarm, setAlarm } from "./time.js";
export { cancel, compute, render } from "./workers.js";
