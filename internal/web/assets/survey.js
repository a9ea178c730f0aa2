// Asks the server all that must be known to draw a scene.

import { describePosition, judgeMove, judgeOpening, judgeRecord } from "./api.js";
import { LinkError } from "./link.js";
import { recordOf } from "./record.js";
import { optionsOf, played, settingAt } from "./scene.js";
import { follow } from "./shapes.js";

/** @import {Call} from "./api.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Opening, Position, Report, State, Verdict} from "./types.js" */

/**
 * A scene with the server's answers about it.
 * @typedef {object} View
 * @property {Scene} scene
 * @property {Position} position the board on view
 * @property {State} state how the game stands there
 * @property {Verdict | null} verdict on the scene's move, or else on the last one played
 * @property {Report | null} report on the whole game, if it has moves
 * @property {number} reach how many of the moves can be played
 * @property {Opening | null} opening
 * @property {Call<unknown>[]} calls the most telling first
 */

/**
 * @param {Scene} wanted
 * @returns {Promise<View>} its scene is the nearest to the wanted one that the rules allow
 */
export async function survey(wanted) {
  const opening = wanted.procedure ? await judgeOpening(wanted.procedure, wanted.actions) : null;
  const whole = await withTurn(opening ? afterOpening(wanted, opening.answer) : wanted);
  const { call, report } = await review(whole);
  const reach = report ? await reachOf(whole, report) : 0;
  const scene = within(reach, whole, report);

  const [position, verdict] = await Promise.all([describePosition(settingAt(scene, scene.ply)), explain(scene)]);
  const proof = follow(verdict?.answer, scene.proof).map((blocked) => blocked.point);
  return {
    scene: { ...scene, proof },
    position: position.answer,
    // A board forgets fouls and passes, which the report remembers.
    state: report && scene.ply === report.decided_at ? report : position.answer,
    verdict: verdict?.answer ?? null,
    report,
    reach,
    opening: opening?.answer ?? null,
    calls: [opening?.answer.done ? null : opening, verdict, position, call].filter((made) => made !== null),
  };
}

/** @param {View} view */
export const inProcedure = (view) => view.opening !== null && !view.opening.done;

/**
 * Plays moves from the moment on view. A game that parts from its opening no longer has one.
 * @param {View} view
 * @param {...string} line
 * @returns {Scene}
 */
export function playedOn({ scene, opening }, ...line) {
  const next = played(scene, ...line);
  const keepsOpening = opening?.moves.every((move, i) => move === next.moves[i]);
  return keepsOpening ? next : { ...next, procedure: null, actions: [] };
}

/**
 * Makes the game begin with the stones of its opening.
 * @param {Scene} scene
 * @param {Opening} opening
 * @returns {Scene}
 */
function afterOpening(scene, { legal, message, done, moves }) {
  if (!legal) throw new LinkError(message);
  const agree = scene.moves.slice(0, moves.length).every((move, i) => move === moves[i]);
  if (!agree || (!done && scene.moves.length > moves.length))
    throw new LinkError("its moves are not those of its opening");
  return scene.moves.length < moves.length ? { ...scene, moves, ply: moves.length } : scene;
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

/** @param {Scene} scene */
async function review(scene) {
  if (scene.moves.length === 0) return { call: null, report: null };
  const call = await judgeRecord({ ...recordOf(scene), ...optionsOf(scene) });
  // A file whose only game is unreadable is an error, so this is a report.
  return { call, report: /** @type {Report} */ (call.answer.games[0]) };
}

/**
 * A game stops at its end, or before a move that is not applied.
 * @param {Scene} scene
 * @param {Report} report
 */
async function reachOf(scene, report) {
  const last = report.fouls.at(-1);
  if (report.decided_at || !last) return report.decided_at ?? scene.moves.length;
  const { answer } = await judgeMove(settingAt(scene, last.ply - 1), last.point);
  return answer.applied ? scene.moves.length : last.ply - 1;
}

/**
 * Where the moment lies beyond the last playable move, shows the move that stopped the game.
 * @param {number} reach
 * @param {Scene} scene
 * @param {Report | null} report
 * @returns {Scene}
 */
function within(reach, scene, report) {
  if (reach === report?.decided_at && scene.ply >= reach) return { ...scene, ply: reach, move: null };
  return scene.ply > reach ? { ...scene, ply: reach, move: scene.moves[reach] ?? null } : scene;
}

/** @param {Scene} scene */
function explain(scene) {
  if (scene.move) return judgeMove(settingAt(scene, scene.ply), scene.move);
  const last = scene.moves[scene.ply - 1];
  return last ? judgeMove(settingAt(scene, scene.ply - 1), last) : null;
}
