// Shows the requests and answers behind the view. Pointing at the board leaves them alone,
// since the pointer must cross it to reach the button that copies one.

import { button, byId, fill } from "../dom.js";
import { onView } from "../state/queue.js";

/** @import {Call} from "../api.js" */

const WRAP_AT = 56;

/** @type {Call<unknown>[]} */
let calls = [];
/** @type {Call<unknown> | undefined} */
let shown;

export function startCalls() {
  onView((view, cause) => {
    calls = [...view.calls].sort((a, b) => a.route.localeCompare(b.route));
    if (cause && view.calls[0]) showCall(view.calls[0]);
  });
}

/** @param {Call<unknown>} call */
function showCall(call) {
  shown = call;
  const choice = (/** @type {Call<unknown>} */ other) =>
    button(
      other.route,
      { class: "chip", "aria-pressed": `${other === call}`, click: () => showCall(other) },
      `/${other.route}`,
    );
  fill(byId("routes"), ...calls.map(choice));
  byId("request").textContent = pretty(call.request);
  byId("answer").textContent = pretty(call.answer);
}

/** The call on view, as a command for a POSIX shell. */
export function asCurl() {
  if (!shown) return "";
  const quote = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  return `curl ${quote(new URL(shown.route, location.href).href)} -d ${quote(JSON.stringify(shown.request))}`;
}

/**
 * Writes JSON that keeps short values on one line.
 * @param {unknown} value
 * @returns {string}
 */
function pretty(value, indent = "") {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || indent.length + flat.length <= WRAP_AT) return flat;
  const isArray = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, item]) => `${inner}${isArray ? "" : `"${key}": `}${pretty(item, inner)}`,
  );
  return `${isArray ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isArray ? "]" : "}"}`;
}
