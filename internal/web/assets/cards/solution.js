// Puts the solver's answer into words.

import { counted, say } from "../words.js";

/** @import {SolveAnswer} from "api" */

/**
 * @param {SolveAnswer} solution
 * @param {string[]} playable the moves of its line that the server applies
 */
export function describeSolution(solution, playable) {
  const { color, mode, relies_on_bans } = solution;
  if (!color) return "This game is over.";
  const [player, means] = [say(color), say(mode)];
  if (solution.result === "unknown") return "The search ran out of budget before it could tell.";
  if (solution.result === "none") {
    return `${player} has no forced win ${means}${relies_on_bans ? " without a forbidden move" : ""}.`;
  }

  const { line, end, shortest } = solution;
  const moves = line.join(" ");
  const block = end === "forbidden_move" && line.at(-1);
  if (relies_on_bans) {
    return block
      ? `No win is proved. The solver’s line needs Black’s block at ${block} to be forbidden, but here a forbidden move stands.`
      : `No win is proved, since here a forbidden defence stands. Against legal ones, ${player} has: ${moves}`;
  }
  if (block && playable.length === line.length - 1) {
    return `${player} wins, since Black’s block at ${block} is refused: ${moves}`;
  }
  const length = counted(Math.ceil(line.length / 2), "move");
  const claim = `${player} wins in ${length}${shortest ? `, the quickest win ${means}` : ""}: ${moves}`;
  return block ? `${claim}. Black’s block at ${block} is forbidden.` : claim;
}
