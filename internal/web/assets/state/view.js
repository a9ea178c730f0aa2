// Asks the server all that must be known to draw a scene.

import { describePosition, judgeMove, judgeOpening, solve } from "./api.js";
import { taskOf } from "./lessons.js";
import { along, playable } from "./line.js";
import { LinkError } from "./link.js";
import { mark } from "./marking.js";
import { review } from "./review.js";
import { atPly, atStep, lastMove, optionsOf, played, settingAt } from "./scene.js";
import { follow } from "./shapes.js";

/** @import {Call} from "./api.js" */
/** @import {Marking} from "./marking.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Choice, Opening, Position, Review, Solution, Verdict} from "./types.js" */

/**
 * A scene with the server's answers about it. Every part of the page is drawn from this alone.
 * @typedef {object} View
 * @property {Scene} scene
 * @property {Scene} shown the game on the board: the scene's, or the one that the solver's line would make of it
 * @property {Position} position the board on view
 * @property {Verdict | null} verdict on the move that is explained, or else on the last one played
 * @property {Review | null} report on the scene's whole game, if it has moves
 * @property {number} reach how many of its moves can be played
 * @property {Opening | null} opening
 * @property {Solution | null} solution
 * @property {string[]} line the moves of the solution that can be played
 * @property {Marking | null} marking of the lesson's exercise
 * @property {Call<unknown>[]} calls the most telling first
 */

/**
 * @param {Scene} wanted
 * @returns {Promise<View>} its scene is the nearest to the wanted one that the rules allow
 */
export async function survey(wanted) {
  const opening = wanted.procedure ? await judgeOpening(wanted.procedure, wanted.actions) : null;
  const whole = await withTurn(afterOpening(wanted, opening?.answer ?? null));
  const { call, report, reach } = await review(whole);
  const moment = within(reach, whole, report);

  const solution =
    moment.solve && maySolve(moment, opening?.answer ?? null) ? await solveAt(moment, moment.solve) : null;
  const line = solution ? playable(solution.answer, moment) : [];
  const scene = { ...moment, solve: solution && moment.solve, step: Math.min(moment.step, line.length) };
  const shown = solution ? along(scene, line, solution.answer) : scene;

  const [position, verdict] = await Promise.all([describePosition(settingAt(shown, shown.ply)), explain(shown)]);
  const marking = await mark(scene, position.answer);
  const proof = follow(verdict?.answer, scene.proof).map(({ point }) => point);
  const calls = [opening?.answer.done ? null : opening, solution, verdict, position, call, marking?.call];
  return {
    scene: { ...scene, proof },
    shown: { ...shown, proof },
    position: position.answer,
    verdict: verdict?.answer ?? null,
    report,
    reach,
    opening: opening?.answer ?? null,
    solution: solution?.answer ?? null,
    line,
    marking,
    calls: calls.flatMap((made) => made ?? []),
  };
}

/** @param {View} view */
export const inProcedure = (view) => view.opening !== null && !view.opening.done;

/** @type {(opening: Opening | null, ...types: Choice["type"][]) => Choice | undefined} */
export const choiceOf = (opening, ...types) => opening?.turn.actions.find(({ type }) => types.includes(type));

/**
 * A line would break into an opening, and would change what there is to count.
 * @type {(scene: Scene, opening: Opening | null) => boolean}
 */
export const maySolve = (scene, opening) => (!opening || opening.done) && (taskOf(scene) ?? "win") === "win";

/** @type {(scene: Scene, mode: string) => Promise<Call<Solution>>} */
export const solveAt = (scene, mode) => solve(settingAt(scene, scene.ply), mode);

/**
 * Plays moves on the board on view. A game that parts from its opening no longer has one.
 * @param {View} view
 * @param {...string} moves
 * @returns {Scene}
 */
export function playedOn({ scene, line, opening }, ...moves) {
  const next = played(scene, ...line.slice(0, scene.step), ...moves);
  const keepsOpening = opening?.moves.every((move, i) => move === next.moves[i]);
  return keepsOpening ? next : { ...next, procedure: null, actions: [] };
}

/**
 * Goes to a moment of the game on the board, staying in the solver's line if the moment is in it.
 * @param {View} view
 * @param {number} ply
 */
export function atShownPly({ scene, line }, ply) {
  return line.length > 0 && ply >= scene.ply ? atStep(scene, ply - scene.ply) : atPly(scene, ply);
}

/**
 * Makes the game begin with the stones of its opening, and keeps only the marks and the count
 * that its next action can use.
 * @param {Scene} scene
 * @param {Opening | null} opening
 * @returns {Scene}
 */
function afterOpening(scene, opening) {
  if (!opening) return { ...scene, marked: null, count: null };
  const { legal, message, done, moves } = opening;
  if (!legal) throw new LinkError(message);
  const agree = scene.moves.slice(0, moves.length).every((move, i) => move === moves[i]);
  if (!agree || (!done && scene.moves.length > moves.length))
    throw new LinkError("its moves are not those of its opening");
  const free = scene.marked?.filter((point) => !moves.includes(point));
  const { min = 1, max = 0 } = choiceOf(opening, "declare") ?? {};
  return {
    ...scene,
    ...(scene.moves.length < moves.length && { moves, ply: moves.length }),
    marked: (choiceOf(opening, "offer", "add") && free) ?? null,
    count: scene.count !== null && scene.count >= min && scene.count <= max ? scene.count : null,
  };
}

/**
 * Settles whose turn it is among set-up stones that do not say.
 * @param {Scene} scene
 * @returns {Promise<Scene>}
 */
async function withTurn(scene) {
  if (!scene.setup || scene.setup.to_move) return scene;
  const { answer } = await describePosition({ position: scene.setup, ...optionsOf(scene) });
  return { ...scene, setup: { ...scene.setup, to_move: answer.to_move ?? "black" } };
}

/**
 * Where the moment lies beyond the last playable move, shows the move that stopped the game.
 * @param {number} reach
 * @param {Scene} scene
 * @param {Review | null} report
 * @returns {Scene}
 */
function within(reach, scene, report) {
  if (reach === report?.decided_at && scene.ply >= reach) return { ...scene, ply: reach, move: null, solve: null };
  return scene.ply > reach ? { ...scene, ply: reach, move: scene.moves[reach] ?? null, solve: null } : scene;
}

/** @param {Scene} scene */
function explain(scene) {
  if (scene.move) return judgeMove(settingAt(scene, scene.ply), scene.move);
  const last = lastMove(scene);
  return last ? judgeMove(settingAt(scene, scene.ply - 1), last) : null;
}
