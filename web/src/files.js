// Files come in by the picker and by being dropped, and go out as downloads.

import { element } from "./elements.js";
import { tell } from "./news.js";

/** A file is held whole in the app's memory, which never shrinks. */
const MAX_MIB = 64;

const picker = element("picker", HTMLInputElement);

/** @param {File} file */
export async function receive(file) {
  try {
    if (file.size > MAX_MIB * 2 ** 20) throw new Error(`a browser opens up to ${MAX_MIB} MiB.`);
    tell({ file: file.name }, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    tell({ unreadable: `${file.name} cannot be read: ${/** @type {Error} */ (error).message}` });
  }
}

export function pickFile() {
  try {
    picker.showPicker();
  } catch {
    tell({ unreadable: "The browser opens its file picker only for a click, a tap or a key." });
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

picker.addEventListener("change", () => {
  if (picker.files?.[0]) receive(picker.files[0]);
  picker.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) receive(file);
  else tell({ opened: event.dataTransfer?.getData("text") ?? "" });
});
