// A line of the solver's or of the review's, which is laid over the game at the moment on view.

import { replay } from "./replay.js";
import { played, withMoves } from "./state.js";

/** @import {ReviewAnswer, SolveAnswer} from "api" */
/** @import {State} from "./state.js" */

/** @typedef {{line: string[], refused: string | null}} Playable the moves that the server applies, and any that stops them */

/** @param {SolveAnswer} solution */
export function winningLine(solution) {
  if (solution.result !== "win") return [];
  return solution.relies_on_bans && solution.end === "forbidden_move" ? [] : solution.line;
}

/**
 * The line that shows a finding of the review, from the moment before its move.
 * @param {ReviewAnswer} review
 * @param {Pick<State, "ply" | "review">} finding
 */
export function findingLine({ plies, next }, { ply, review: kind }) {
  const mistake = plies[ply]?.mistakes.find((found) => found.kind === kind);
  if (mistake?.kind === "allowed_win") return mistake.defence;
  return (mistake || kind === "win" ? (plies[ply] ?? next)?.line : null) ?? [];
}

/**
 * @param {State} state
 * @param {string[]} line
 * @returns {Promise<Playable>}
 */
export async function playable(state, line) {
  if (line.length === 0) return { line, refused: null };
  const { reach } = await replay(withMoves(state, [...state.moves.slice(0, state.ply), ...line]));
  return { line: line.slice(0, reach - state.ply), refused: line[reach - state.ply] ?? null };
}

/**
 * The game that a line makes. At its end, a move that is refused is explained.
 * @param {State} state
 * @param {Playable} playable
 * @returns {State}
 */
export function along(state, { line, refused }) {
  const move = state.move ?? (state.step === line.length ? refused : null);
  return { ...played(state, ...line.slice(0, state.step)), move };
}
