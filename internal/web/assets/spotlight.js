// Decides what is being explained. The point under the pointer has the spotlight while
// it is there; afterwards it goes back to the scene's own move.

import { judgeMove } from "./api.js";
import { whileBusy } from "./busy.js";
import { warn } from "./notice.js";
import { settingAt, stonesOn } from "./scene.js";
import { current, onView } from "./session.js";
import { inProcedure } from "./survey.js";

/** @import {Call} from "./api.js" */
/** @import {View} from "./survey.js" */
/** @import {Verdict} from "./types.js" */

/**
 * @typedef {object} Spotlight
 * @property {View} view
 * @property {Verdict | null} verdict
 * @property {boolean} played whether the verdict's stone is on the board
 * @property {string[]} proof
 * @property {Call<unknown>[]} calls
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
    whileBusy(lend(view, point, ticket).catch(warn));
  } else if (borrowed) {
    restore(view);
  }
}

/**
 * @param {View} view
 * @param {string} point
 */
function isOpen(view, point) {
  const taken = new Map(stonesOn(view.position.board)).has(point);
  return view.state.status === "ongoing" && !inProcedure(view) && !taken && point !== view.scene.move;
}

/**
 * @param {View} view
 * @param {string} point
 * @param {number} ticket
 */
async function lend(view, point, ticket) {
  await new Promise((resolve) => setTimeout(resolve, DWELL_MS));
  if (ticket !== latest) return;
  const call = await judgeMove(settingAt(view.scene, view.scene.ply), point);
  if (ticket !== latest) return;
  borrowed = true;
  const calls = [call, ...view.calls.filter(({ route }) => route !== call.route)];
  shine({ view, verdict: call.answer, played: false, proof: [], calls });
}

/** @param {View} view */
function restore(view) {
  latest++;
  borrowed = false;
  shine({ view, verdict: view.verdict, played: view.scene.move === null, proof: view.scene.proof, calls: view.calls });
}

/** @param {Spotlight} spotlight */
function shine(spotlight) {
  for (const listener of listeners) listener(spotlight);
}

onView(restore);
