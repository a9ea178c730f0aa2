// What Undo and Redo lead to. Scenes are kept as links, so that the browser can store them
// with the address and a reload loses none.

import { readLink, writeLink } from "./link.js";
import { alike, atPly, moverAt, optionsOf, sameGame, withMoves } from "./scene.js";

/** @import {Scene} from "./scene.js" */
/** @import {Cause} from "./session.js" */
/** @import {View} from "./survey.js" */

/** @typedef {{past: string[], future: string[]}} Timeline */

const LONGEST = 300;

/** @type {Timeline} */
let timeline = { past: [], future: [] };

export const savedTimeline = () => timeline;

/** @param {Timeline | null} saved */
export function restoreTimeline(saved) {
  timeline = { past: [], future: [], ...saved };
}

/**
 * Notes a change. Only one of the game is worth undoing. A choice of options is not, and
 * holds whatever is undone later.
 * @param {Scene} left
 * @param {Scene} reached
 * @param {Cause} cause
 */
export function noteChange(left, reached, cause) {
  const { past, future } = timeline;
  if (cause === "link") return;
  if (sameGame(left, reached) && cause === "change") {
    if (alike(optionsOf(left), optionsOf(reached))) return;
    const rules = left.rules !== reached.rules && { rules: reached.rules, ownRules: null };
    const amend = (/** @type {string} */ link) =>
      writeLink({ ...readLink(link).scene, ...rules, onForbidden: reached.onForbidden });
    timeline = { past: past.map(amend), future: future.map(amend) };
  } else if (cause === "undo") {
    timeline = { past: past.slice(0, -1), future: [...future, writeLink(left)] };
  } else if (cause === "redo" || !sameGame(left, reached)) {
    const later = cause === "redo" ? future.slice(0, -1) : [];
    timeline = { past: [...past, writeLink(left)].slice(-LONGEST), future: later };
  }
}

/** @param {string | undefined} link */
const sceneOf = (link) => (link ? readLink(link).scene : null);

/** @param {View} view */
export const undone = (view) => sceneOf(timeline.past.at(-1)) ?? takenBack(view);

export const redone = () => sceneOf(timeline.future.at(-1));

/**
 * A link brings no past with it, but shows what was done last.
 * @param {View} view
 * @returns {Scene | null}
 */
function takenBack({ scene, opening, marking }) {
  const { moves, actions, marked, ply } = scene;
  if (ply < moves.length) return null;
  if (marked) return { ...scene, marked: marked.length > 0 ? marked.slice(0, -1) : null };
  if (moves.length > (opening?.moves.length ?? 0)) {
    const withReply = marking && moverAt(scene, ply) === "black";
    return withMoves(scene, moves.slice(0, withReply ? -2 : -1));
  }
  const last = actions.at(-1);
  if (!last) return null;
  return {
    ...atPly(scene, 0),
    moves: [], // the survey takes them from the actions
    actions: actions.slice(0, -1),
    marked: "points" in last ? last.points : null,
    count: "count" in last ? last.count : null,
  };
}
