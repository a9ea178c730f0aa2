// What the solver's answer comes to under the foul policy, which the search does not heed.

import { played } from "./scene.js";
import { counted, say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Solution} from "./types.js" */

/**
 * A line that ends in a forbidden block stops short of it where it is refused, and is no win
 * where it stands.
 * @param {Solution} solution
 * @param {Scene} scene
 */
export function playable({ line = [], end }, { onForbidden }) {
  if (end !== "forbidden_move" || onForbidden === "lose") return line;
  return onForbidden === "reject" ? line.slice(0, -1) : [];
}

/**
 * The game that a line makes. At the end of one that stops short, the move that it lacks is explained.
 * @param {Scene} scene
 * @param {string[]} line
 * @param {Solution} solution
 * @returns {Scene}
 */
export function along(scene, line, solution) {
  const lacking = scene.step > 0 && scene.step === line.length ? solution.line?.[scene.step] : null;
  return { ...played(scene, ...line.slice(0, scene.step)), move: scene.move ?? lacking ?? null };
}

/**
 * The search never lets Black play a forbidden point, so where one would stand it proves less.
 * @param {Solution} solution
 * @param {Scene} scene
 */
export function describeSolution({ result, color, line = [], end, shortest }, { solve, rules, onForbidden }) {
  if (!color) return "This game is over.";
  const player = say(color);
  const means = say(solve ?? "");
  const foulsStand = onForbidden === "ignore" && rules.startsWith("renju");
  if (result === "none") {
    return `${player} has no forced win ${means}${foulsStand && color === "black" ? " without a forbidden move" : ""}.`;
  }
  if (result !== "win") return "The search ran out of budget before it could tell.";

  const block = end === "forbidden_move" && line.at(-1);
  if (block && foulsStand) {
    return `No win is proved. The solver’s line needs Black’s block at ${block} to be forbidden, but here a forbidden move stands.`;
  }
  const moves = line.join(" ");
  if (foulsStand && color === "white" && solve === "vct") {
    return `No win is proved, since here a forbidden defence stands. Against legal ones, White has: ${moves}`;
  }
  if (block && onForbidden === "reject") return `${player} wins, since Black’s block at ${block} is refused: ${moves}`;
  const length = counted(Math.ceil(line.length / 2), "move");
  const claim = `${player} wins in ${length}${shortest ? `, the quickest win ${means}` : ""}: ${moves}`;
  return block ? `${claim}. Black’s block at ${block} is forbidden.` : claim;
}
