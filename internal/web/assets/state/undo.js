// What Undo and Redo lead to. States are kept as links, so that the browser can store them
// with the address and a reload loses none.

import { isRefusal } from "../api.js";
import { inform } from "../notice.js";
import { readLink, writeLink } from "./link.js";
import { alike, atPly, moverAt, optionsOf, sameGame, withMoves } from "./state.js";
import { viewOf } from "./view.js";

/** @import {Cause} from "./queue.js" */
/** @import {State} from "./state.js" */
/** @import {View} from "./view.js" */

/** @typedef {{link: string, chosen?: Partial<State>}} Step a state, and the options that were chosen after it was left */
/** @typedef {{past: Step[], future: Step[]}} Timeline */

const LONGEST = 300;

/** @type {Timeline} */
let timeline = { past: [], future: [] };

export const savedTimeline = () => timeline;

/** @param {Timeline | undefined} saved */
export function restoreTimeline(saved) {
  timeline = { past: [], future: [], ...saved };
}

/**
 * Notes a change. Only a move or another change of the game is worth undoing. A choice of
 * options is not, and holds whatever is undone later.
 * @param {State} left
 * @param {State} reached
 * @param {Cause} cause
 * @param {boolean} pressed whether a press made it, which may repeat a move that the game has
 */
export function noteChange(left, reached, cause, pressed) {
  const { past, future } = timeline;
  const step = { link: writeLink(left) };
  if (cause === "undo") {
    timeline = { past: past.slice(0, -1), future: [...future, step] };
  } else if (cause === "redo" || !sameGame(left, reached) || (pressed && left.ply !== reached.ply)) {
    timeline = { past: [...past, step].slice(-LONGEST), future: cause === "redo" ? future.slice(0, -1) : [] };
  } else if (cause === "change" && !alike(optionsOf(left), optionsOf(reached))) {
    const { rules, onForbidden } = reached;
    const choice = left.rules === rules ? { onForbidden } : { rules, ownRules: null };
    const amend = (/** @type {Step} */ { link, chosen }) => ({ link, chosen: { ...chosen, ...choice } });
    timeline = { past: past.map(amend), future: future.map(amend) };
  }
}

/** @param {View} view */
export const canUndo = (view) => timeline.past.length > 0 || takenBack(view) !== null;

export const canRedo = () => timeline.future.length > 0;

/** @param {View} view */
export const undone = async (view) => (await stateOf(timeline.past.at(-1))) ?? takenBack(view);

export const redone = () => stateOf(timeline.future.at(-1));

/** @param {Step | undefined} step */
async function stateOf(step) {
  if (!step) return null;
  const { state } = readLink(step.link);
  try {
    return (await viewOf({ ...state, ...step.chosen })).state;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    inform("This position cannot arise under the options that you chose, so it has its own again.");
    return state;
  }
}

/**
 * A link brings no past with it, but shows what was done last.
 * @param {View} view
 * @returns {State | null}
 */
function takenBack({ state, opening, grade }) {
  const { moves, actions, marked, ply } = state;
  if (ply < moves.length) return null;
  if (marked) return { ...state, marked: marked.length > 0 ? marked.slice(0, -1) : null };
  if (moves.length > (opening?.moves.length ?? 0)) {
    const withReply = grade && moverAt(state, ply) === "black";
    return withMoves(state, moves.slice(0, withReply ? -2 : -1));
  }
  const last = actions.at(-1);
  if (!last) return null;
  return {
    ...atPly(state, 0),
    moves: [], // viewOf takes them from the actions
    actions: actions.slice(0, -1),
    marked: "points" in last ? [last.points].flat() : null,
    count: "count" in last ? last.count : null,
  };
}
