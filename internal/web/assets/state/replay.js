// Has a scene's whole game refereed, whatever moment of it is on view.

import { judgeBatch, judgeMove, judgeRecord } from "./api.js";
import { optionsOf, settingAt } from "./scene.js";

/** @import {Call} from "./api.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Report, Review, Verdict} from "./types.js" */

/**
 * @param {Scene} scene
 * @returns {Promise<{call: Call<unknown> | null, report: Review | null, reach: number}>} reach is how many
 *   of the moves can be played: a game stops at its end, or before a move that is not applied
 */
export async function review(scene) {
  if (scene.moves.length === 0) return { call: null, report: null, reach: 0 };
  return scene.setup ? reviewByMoves(scene) : reviewAsList(scene);
}

/** @param {Scene} scene */
async function reviewAsList(scene) {
  const call = await judgeRecord({ record: scene.moves.join(" "), format: "moves", ...optionsOf(scene) });
  // A file whose only game is unreadable is an error, so this is a report.
  const report = /** @type {Report} */ (call.answer.games[0]);
  const last = report.fouls.at(-1);
  if (report.decided_at || !last) return { call, report, reach: report.decided_at ?? scene.moves.length };
  const { answer } = await judgeMove(settingAt(scene, last.ply - 1), last.point);
  return { call, report, reach: answer.applied ? scene.moves.length : last.ply - 1 };
}

/**
 * A move list cannot hold set-up stones, so each move is put to the server.
 * @param {Scene} scene
 */
async function reviewByMoves(scene) {
  const call = await judgeBatch(scene.moves.map((move, ply) => ({ ...settingAt(scene, ply), move })));
  const { results } = call.answer;
  const stop = results.findIndex(({ applied }) => !applied);
  const reach = stop < 0 ? results.length : stop;
  const judged = results.slice(0, reach + 1);
  const fouls = judged.flatMap(({ move, reason }, i) => (reason ? [{ ply: i + 1, point: move, reason }] : []));
  const last = /** @type {Verdict} */ (judged.at(-1));
  const decided = reach > 0 && last.status !== "ongoing";
  return { call, report: { ...last, fouls, ...(decided && { decided_at: reach }) }, reach };
}
