// The one place where the page tells of something that went wrong.

import { byId } from "./dom.js";

const notice = byId("notice");
const text = byId("notice-text");

/** @param {unknown} trouble an error or a message */
export function warn(trouble) {
  const message = trouble instanceof Error ? trouble.message : String(trouble);
  text.textContent = message.charAt(0).toUpperCase() + message.slice(1);
  notice.classList.add("shown");
}

export function dismiss() {
  text.textContent = "";
  notice.classList.remove("shown");
}

byId("notice-close").addEventListener("click", dismiss);
