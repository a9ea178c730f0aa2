// Has a scene's whole game refereed, whatever moment of it is on view.

import { judgeMove, judgeRecord } from "./api.js";
import { recordOf } from "./record.js";
import { optionsOf, settingAt } from "./scene.js";

/** @import {Scene} from "./scene.js" */
/** @import {Report} from "./types.js" */

/** @param {Scene} scene */
export async function review(scene) {
  if (scene.moves.length === 0) return { call: null, report: null, reach: 0 };
  const call = await judgeRecord({ ...recordOf(scene), ...optionsOf(scene) });
  // A file whose only game is unreadable is an error, so this is a report.
  const report = /** @type {Report} */ (call.answer.games[0]);
  return { call, report, reach: await reachOf(scene, report) };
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
