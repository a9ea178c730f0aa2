// A file of games, which is judged anew under any options.

import { judgeFile } from "../api.js";
import { alike, nextGame, nextGameUnder } from "./state.js";

/** @import {Details, State} from "./state.js" */
/** @import {GameAnswer, GameEntry, GameReport} from "api" */

export class LoadedFile {
  /** @type {Map<string, GameAnswer>} by their options */
  #answers = new Map();
  #bytes;

  /** @param {Blob} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /**
   * The games as they would open, under the user's options and any rules that the file names.
   * @param {State} state
   */
  async entries(state) {
    const { rules, onForbidden } = nextGame(state);
    return (await this.#judge({ on_forbidden: onForbidden, default_rules: rules })).games;
  }

  /**
   * The games under these options, whatever the file names.
   * @param {{rules: string, onForbidden: string}} options
   */
  async entriesUnder({ rules, onForbidden }) {
    return (await this.#judge({ on_forbidden: onForbidden, rules })).games;
  }

  /** @param {Record<string, string>} options */
  async #judge(options) {
    const key = JSON.stringify(options);
    const answer = this.#answers.get(key) ?? (await judgeFile(this.#bytes, options));
    this.#answers.set(key, answer);
    return answer;
  }
}

/**
 * @param {GameEntry} entry
 * @returns {entry is GameReport}
 */
export const isReadable = (entry) => entry.kind === "game";

/**
 * Opens a game at its first foul, or else at its end.
 * @param {GameReport} report
 * @param {State} before has the user's options
 * @returns {State}
 */
export function stateOf(report, before) {
  // The moves of a state have no colours, so it cannot hold one that is out of turn.
  const cut = report.fouls.find(({ reason }) => reason === "out_of_turn");
  const moves = report.moves.slice(0, cut && cut.ply - 1);
  return {
    ...nextGameUnder(before, report.rules),
    setup: report.setup ?? null,
    moves,
    details: { ...detailsOf(report), cut: cut?.reason },
    ply: Math.min(report.fouls[0]?.ply ?? moves.length, moves.length),
  };
}

/**
 * @param {GameReport} report
 * @returns {Details}
 */
function detailsOf(report) {
  const { players, recorded_result, termination, event, round, date, id, procedure, actions, symmetry, draw_after } =
    report;
  return {
    black_name: players?.black || undefined,
    white_name: players?.white || undefined,
    recorded_result,
    termination,
    event,
    round,
    date,
    id,
    recorded_procedure: procedure,
    recorded_actions: actions,
    symmetry,
    draw_after,
  };
}

/**
 * Whether an entry is the game of a state.
 * @param {GameEntry | undefined} entry
 * @param {State} state
 */
export function holds(entry, state) {
  if (!entry || !isReadable(entry) || state.procedure) return false;
  const game = (/** @type {State} */ { setup, moves, details }) => [setup?.black, setup?.white, moves, details];
  return alike(game(stateOf(entry, state)), game(state));
}
