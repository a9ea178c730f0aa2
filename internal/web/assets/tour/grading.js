// Grades the tour's exercises. The page knows no solutions: the server's answers decide.

import { solve } from "../api.js";
import { isPoint } from "../points.js";
import { listShapes } from "../shapes.js";
import { moverAt, settingAt } from "../state/state.js";
import { counted } from "../words.js";
import { taskOf } from "./lessons.js";

/** @import {Call} from "../api.js" */
/** @import {State} from "../state/state.js" */
/** @import {Shape} from "../shapes.js" */
/** @import {PositionAnswer, SolveAnswer} from "api" */

/**
 * @typedef {object} Grade
 * @property {boolean} right
 * @property {string} text
 * @property {Shape[]} [shapes] that were counted
 * @property {number} [soundPlies] how many moves come before a wrong one that a link has put on the board
 * @property {Call<SolveAnswer>} [call]
 */

/**
 * Asks whether a move wins by fours.
 * @type {(state: State, ply: number, move: string) => Promise<Call<SolveAnswer>>}
 */
export const tryMove = (state, ply, move) => solve(settingAt(state, ply), "vcf", move);

/**
 * @param {State} state
 * @param {PositionAnswer} position
 * @returns {Promise<Grade | null>} null if there is no exercise, or no answer yet
 */
export async function gradeOf(state, position) {
  const task = taskOf(state);
  if (!task || state.step > 0) return null;
  if (task === "win") return gradePuzzle(state, position);
  return state.guess === null || isPoint(state.guess) ? null : gradeCount(state, position, task);
}

/**
 * @param {State} state
 * @param {PositionAnswer} position
 * @param {"fours" | "threes"} task
 * @returns {Grade}
 */
function gradeCount(state, { shapes: { black } }, task) {
  const guess = Number(state.guess);
  const count = black[task].length;
  if (guess !== count) return { right: false, text: guess < count ? "There are more." : "There are fewer." };
  const kind = task === "fours" ? "four" : "three";
  const shapes = listShapes(black).filter((shape) => shape.kind.endsWith(kind));
  const yes = `Yes: ${counted(count, kind)}`;
  if (state.move) return { right: true, text: `${yes}.`, shapes }; // the inspected move is drawn in their place
  const dashed = shapes.length > count ? " A dashed outline is a false three." : "";
  return { right: true, text: `${yes}, now drawn on the board.${dashed}`, shapes };
}

/**
 * Each of Black's moves is graded, since a link may hold any.
 * @param {State} state
 * @param {PositionAnswer} position
 * @returns {Promise<Grade | null>}
 */
async function gradePuzzle(state, { status, to_move }) {
  let call;
  for (const [ply, move] of state.moves.slice(0, state.ply).entries()) {
    if (moverAt(state, ply) === "white") continue;
    call = await tryMove(state, ply, move);
    if (call.answer.result === "win") continue;
    return { right: false, text: `${faultOf(move, call.answer)} Press another point.`, soundPlies: ply, call };
  }
  if (status === "black_wins") return { right: true, text: "Solved: Black has five.", call };
  if (to_move !== "black")
    return call ? { right: true, text: "That wins. Press the board for White’s reply.", call } : null;
  if (state.guess === null || !isPoint(state.guess)) {
    return call ? { right: true, text: "White blocks, and the win is still there. Go on.", call } : null;
  }
  call = await tryMove(state, state.ply, state.guess);
  if (call.answer.result === "win") return { right: true, text: `${state.guess} wins. Play it.`, call };
  return { right: false, text: `${faultOf(state.guess, call.answer)} It is taken back: try another.`, call };
}

/**
 * @param {string} move
 * @param {SolveAnswer} solution
 */
function faultOf(move, solution) {
  const { why, refutation } = solution.result === "none" ? solution : {};
  switch (why) {
    case "illegal":
      return `Black may not play ${move}.`;
    case "no_threat":
      return `${move} makes no four, so White is free to reply.`;
    case "defended":
      return `After ${move}, White plays ${refutation}, and no win by fours is left.`;
    default:
      return `The solver found no win after ${move}.`;
  }
}
