// Decides which move is explained: that of the point under the pointer while it is there, and
// otherwise the state's own.

import { judgeMove } from "../api.js";
import { whileBusy } from "../busy.js";
import { byId } from "../dom.js";
import { messageOf } from "../notice.js";
import { current, onView, pendingPresses } from "../state/queue.js";
import { settingAt, stonesOn } from "../state/state.js";
import { inProcedure } from "../state/view.js";

/** @import {Verdict} from "api" */
/** @import {View} from "../state/view.js" */

/**
 * @typedef {object} Explanation
 * @property {View} view
 * @property {Verdict | null} verdict
 * @property {boolean} played whether the verdict's stone is on the board
 * @property {string[]} proof
 * @property {string} [trouble] why there is no verdict
 */

/** A pointer that only crosses a point does not ask about it. */
const DWELL_MS = 40;
/** A verdict with a "Why?" lasts while the pointer crosses other points, and then the gap to its card. */
const CROSS_POINT_MS = 300;
const CROSS_GAP_MS = 1500;

const card = byId("verdict");

/** @type {((explanation: Explanation) => void)[]} */
const listeners = [];
/** Counts the pointer's moves, so that a late answer can tell that it is late. */
let latest = 0;
/** Whether what is explained is the pointer's move. */
let hovering = false;

/** @param {(explanation: Explanation) => void} listener */
export function onExplanation(listener) {
  listeners.push(listener);
}

/** @param {string | null} point null when the pointer has left */
export function pointAtMove(point) {
  const view = current();
  if (!view) return;
  const ticket = ++latest;
  const lasts = hovering && card.querySelector("button:enabled") !== null;
  if (point && isOpen(view, point)) {
    whileBusy(explainPoint(view, point, ticket, lasts ? CROSS_POINT_MS : DWELL_MS));
  } else if (lasts) {
    const end = () => ticket === latest && !card.matches(":hover") && explainState(view);
    setTimeout(end, point ? CROSS_POINT_MS : CROSS_GAP_MS);
  } else if (hovering) {
    explainState(view);
  }
}

/**
 * While presses are pending, a verdict would be for the wrong board.
 * @param {View} view
 * @param {string} point
 */
function isOpen(view, point) {
  const { position, shown } = view;
  const settled = position.status === "ongoing" && !inProcedure(view) && pendingPresses().length === 0;
  return settled && !stonesOn(position.board).has(point) && point !== shown.move;
}

/**
 * @param {View} view
 * @param {string} point
 * @param {number} ticket
 * @param {number} delay in milliseconds
 */
async function explainPoint(view, point, ticket, delay) {
  await new Promise((resolve) => setTimeout(resolve, delay));
  if (ticket !== latest || !isOpen(view, point)) return;
  const finding = await judgeMove(settingAt(view.shown, view.shown.ply), point).then(
    ({ answer }) => ({ verdict: answer }),
    (error) => ({ verdict: null, trouble: `There is no verdict on ${point}. ${messageOf(error)}` }),
  );
  if (ticket !== latest) return;
  hovering = true;
  announce({ view, played: false, proof: [], ...finding });
}

/** @param {View} view */
function explainState(view) {
  latest++;
  hovering = false;
  announce({ view, verdict: view.verdict, played: view.shown.move === null, proof: view.shown.proof });
}

/** @param {Explanation} explanation */
function announce(explanation) {
  for (const listener of listeners) listener(explanation);
}

onView(explainState);
card.addEventListener("pointerleave", () => pointAtMove(null));
