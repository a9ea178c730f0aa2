// Has a state's whole game refereed, whatever moment of it is on view.

import { judgeBatch, judgeMove, judgeRecord } from "../api.js";
import { settingAt, termsOf } from "./state.js";

/** @import {Call} from "../api.js" */
/** @import {State} from "./state.js" */
/** @import {GameReport, Verdict} from "api" */

/** @typedef {Pick<GameReport, "status" | "winning_points" | "unstoppable" | "fouls" | "decided_at" | "opening">} Replay */

/**
 * @param {State} state
 * @returns {Promise<{call: Call<unknown> | null, report: Replay | null, reach: number}>} reach is how many
 *   of the moves can be played: a game stops at its end, or before a move that is not applied
 */
export async function replay(state) {
  if (state.moves.length === 0) return { call: null, report: null, reach: 0 };
  return state.setup ? replayByMoves(state) : replayAsList(state);
}

/** @param {State} state */
async function replayAsList(state) {
  const call = await judgeRecord({ record: state.moves.join(" "), format: "moves", ...termsOf(state) });
  // A file whose only game is unreadable is an error, so this is a report.
  const report = /** @type {GameReport} */ (call.answer.games[0]);
  const last = report.fouls.at(-1);
  if (report.decided_at || !last) return { call, report, reach: report.decided_at ?? state.moves.length };
  const { answer } = await judgeMove(settingAt(state, last.ply - 1), last.point);
  return { call, report, reach: answer.applied ? state.moves.length : last.ply - 1 };
}

/**
 * A move list cannot hold set-up stones, so each move is put to the server.
 * @param {State} state
 */
async function replayByMoves(state) {
  const call = await judgeBatch(state.moves.map((move, ply) => ({ ...settingAt(state, ply), move })));
  // Only a move after one that is not applied can have an error for its result.
  const results = /** @type {Verdict[]} */ (call.answer.results);
  const stop = results.findIndex(({ applied }) => !applied);
  const reach = stop < 0 ? results.length : stop;
  const judged = results.slice(0, reach + 1);
  const fouls = judged.flatMap(({ move, reason }, i) => (reason ? [{ ply: i + 1, point: move, reason }] : []));
  const last = /** @type {Verdict} */ (judged.at(-1));
  const decided = reach > 0 && last.status !== "ongoing";
  return { call, report: { ...last, fouls, ...(decided && { decided_at: reach }) }, reach };
}
