// Decides what is being explained. The point under the pointer has the spotlight while
// it is there; afterwards it goes back to the scene's own move.

import { judgeMove } from "./api.js";
import { whileBusy } from "./busy.js";
import { messageOf } from "./notice.js";
import { settingAt, stonesOn } from "./scene.js";
import { current, onView, pendingStones } from "./session.js";
import { inProcedure } from "./survey.js";

/** @import {View} from "./survey.js" */
/** @import {Verdict} from "./types.js" */

/**
 * @typedef {object} Spotlight
 * @property {View} view
 * @property {Verdict | null} verdict
 * @property {boolean} played whether the verdict's stone is on the board
 * @property {string[]} proof
 * @property {string} [trouble] why there is no verdict
 */

/** A pointer that only crosses a point does not ask about it. */
const DWELL_MS = 40;

/** @type {((spotlight: Spotlight) => void)[]} */
const listeners = [];
let latest = 0;
let borrowed = false;

/** @param {(spotlight: Spotlight) => void} listener */
export function onSpotlight(listener) {
  listeners.push(listener);
}

/** @param {string | null} point null when the pointer has left */
export function pointAtMove(point) {
  const view = current();
  if (!view) return;
  const ticket = ++latest;
  if (point && isOpen(view, point)) {
    whileBusy(lend(view, point, ticket));
  } else if (borrowed) {
    restore(view);
  }
}

/**
 * While stones are pending, a verdict would be for the wrong board.
 * @param {View} view
 * @param {string} point
 */
function isOpen(view, point) {
  const { position, shown } = view;
  const settled = position.status === "ongoing" && !inProcedure(view) && pendingStones().length === 0;
  return settled && !stonesOn(position.board).has(point) && point !== shown.move;
}

/**
 * @param {View} view
 * @param {string} point
 * @param {number} ticket
 */
async function lend(view, point, ticket) {
  await new Promise((resolve) => setTimeout(resolve, DWELL_MS));
  if (ticket !== latest || !isOpen(view, point)) return;
  const finding = await judgeMove(settingAt(view.shown, view.shown.ply), point).then(
    ({ answer }) => ({ verdict: answer }),
    (error) => ({ verdict: null, trouble: `There is no verdict on ${point}. ${messageOf(error)}` }),
  );
  if (ticket !== latest) return;
  borrowed = true;
  shine({ view, played: false, proof: [], ...finding });
}

/** @param {View} view */
function restore(view) {
  latest++;
  borrowed = false;
  shine({ view, verdict: view.verdict, played: view.shown.move === null, proof: view.shown.proof });
}

/** @param {Spotlight} spotlight */
function shine(spotlight) {
  for (const listener of listeners) listener(spotlight);
}

onView(restore);
