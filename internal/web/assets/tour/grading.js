// Marks the tour's exercises. The page knows no solutions: the server's answers decide.

import { solve } from "./api.js";
import { taskOf } from "./lessons.js";
import { isPoint } from "./points.js";
import { moverAt, settingAt } from "./scene.js";
import { listShapes } from "./shapes.js";
import { counted } from "./words.js";

/** @import {Call} from "./api.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Shape} from "./shapes.js" */
/** @import {Position, Solution} from "./types.js" */

/**
 * @typedef {object} Marking
 * @property {boolean} right
 * @property {string} text
 * @property {Shape[]} [shapes] that were counted
 * @property {number} [soundPlies] how many moves come before a wrong one that a link has put on the board
 * @property {Call<Solution>} [call]
 */

/**
 * Asks whether a move wins by fours.
 * @type {(scene: Scene, ply: number, move: string) => Promise<Call<Solution>>}
 */
export const tryMove = (scene, ply, move) => solve(settingAt(scene, ply), "vcf", move);

/**
 * @param {Scene} scene
 * @param {Position} position
 * @returns {Promise<Marking | null>} null if there is no exercise, or no answer yet
 */
export async function mark(scene, position) {
  const task = taskOf(scene);
  if (!task || scene.step > 0) return null;
  if (task === "win") return markPuzzle(scene, position);
  return scene.guess === null || isPoint(scene.guess) ? null : markCount(scene, position, task);
}

/**
 * @param {Scene} scene
 * @param {Position} position
 * @param {"fours" | "threes"} task
 * @returns {Marking}
 */
function markCount(scene, { shapes: { black } }, task) {
  const guess = Number(scene.guess);
  const count = black[task].length;
  if (guess !== count) return { right: false, text: guess < count ? "There are more." : "There are fewer." };
  const kind = task === "fours" ? "four" : "three";
  const shapes = listShapes(black).filter((shape) => shape.kind.endsWith(kind));
  const yes = `Yes: ${counted(count, kind)}`;
  if (scene.move) return { right: true, text: `${yes}.`, shapes }; // the inspected move is drawn in their place
  const dashed = shapes.length > count ? " A dashed outline is a false three." : "";
  return { right: true, text: `${yes}, now drawn on the board.${dashed}`, shapes };
}

/**
 * Each of Black's moves is marked, since a link may hold any.
 * @param {Scene} scene
 * @param {Position} position
 * @returns {Promise<Marking | null>}
 */
async function markPuzzle(scene, { status, to_move }) {
  let call;
  for (const [ply, move] of scene.moves.slice(0, scene.ply).entries()) {
    if (moverAt(scene, ply) === "white") continue;
    call = await tryMove(scene, ply, move);
    if (call.answer.result === "win") continue;
    return { right: false, text: `${faultOf(move, call.answer)} Press another point.`, soundPlies: ply, call };
  }
  if (status === "black_wins") return { right: true, text: "Solved: Black has five.", call };
  if (to_move !== "black")
    return call ? { right: true, text: "That wins. Press the board for White’s reply.", call } : null;
  if (scene.guess === null || !isPoint(scene.guess)) {
    return call ? { right: true, text: "White blocks, and the win is still there. Go on.", call } : null;
  }
  call = await tryMove(scene, scene.ply, scene.guess);
  if (call.answer.result === "win") return { right: true, text: `${scene.guess} wins. Play it.`, call };
  return { right: false, text: `${faultOf(scene.guess, call.answer)} It is taken back: try another.`, call };
}

/**
 * @param {string} move
 * @param {Solution} solution
 */
function faultOf(move, { why, refutation }) {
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
