// The one place where the page tells of something that went wrong or was left out. A notice stays until the
// user dismisses it or does something else.

import { byId, write } from "./dom.js";

/** @typedef {{label: string, act: () => unknown}} Remedy */

/** An objection that the user may overrule. */
export class Objection extends Error {
  /**
   * @param {string} message
   * @param {Remedy} remedy
   */
  constructor(message, remedy) {
    super(message);
    this.remedy = remedy;
  }
}

const notice = byId("notice");
const remedyButton = byId("notice-remedy");

/** @param {unknown} trouble an error or a message */
export function messageOf(trouble) {
  const message = trouble instanceof Error ? trouble.message : String(trouble);
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}

/**
 * @param {unknown} trouble an error or a message
 * @param {Remedy | null} remedy
 */
export function warn(trouble, remedy = trouble instanceof Objection ? trouble.remedy : null) {
  show("shown", messageOf(trouble), remedy);
}

/** @param {string} message that tells of no fault */
export const inform = (message) => show("shown calm", message, null);

export const dismiss = () => show("", "", null);

/**
 * @param {string} look
 * @param {string} message
 * @param {Remedy | null} remedy
 */
function show(look, message, remedy) {
  const hadFocus = notice.querySelector(":focus-visible");
  notice.className = look;
  write(byId("notice-text"), message);
  write(remedyButton, remedy?.label ?? "");
  remedyButton.hidden = !remedy;
  remedyButton.onclick = remedy?.act ?? null;
  if (hadFocus && !message) byId("board-frame").focus({ preventScroll: true });
}

byId("notice-close").addEventListener("click", dismiss);
