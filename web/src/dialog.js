// A text box of the browser's own, which a phone's keyboard and clipboard know.

import { board, element } from "./elements.js";
import { tell } from "./news.js";

const dialog = element("dialog", HTMLDialogElement);
const answer = element("answer", HTMLTextAreaElement);

/**
 * @param {string} question
 * @param {string} text
 * @param {number} lines
 * @returns {Promise<string | null>} Null if it is cancelled.
 */
export function prompt(question, text, lines) {
  element("question", HTMLLabelElement).textContent = question;
  [answer.value, answer.rows, dialog.returnValue] = [text, lines, ""];
  dialog.showModal();
  answer.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      board.focus();
      resolve(dialog.returnValue === "ok" ? answer.value : null);
    };
  });
}

/**
 * @param {string} label
 * @param {string} text
 * @param {number} lines
 */
export async function askText(label, text, lines) {
  tell({ answer: await prompt(label, text, lines) });
}

answer.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && answer.rows === 1 && !event.isComposing) {
    event.preventDefault();
    dialog.close("ok");
  }
});
