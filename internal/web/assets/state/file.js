// A file of games, which is judged anew under any options.

import { judgeFile } from "./api.js";
import { alike, BLANK, nextGame, nextGameUnder } from "./scene.js";

/** @import {Scene} from "./scene.js" */
/** @import {Entry, Report} from "./types.js" */

/** A file of these formats cannot name its rules, so those chosen on the page apply. */
const WITHOUT_RULES = ["moves", "sav", "lib", "pos", "c5", "bdt"];
/** A scene's moves alternate and lie on the board, so it cannot hold these fouls. */
const UNWRITABLE = ["out_of_turn", "off_board"];

export class LoadedFile {
  /** @type {Map<string, import("./types.js").GameFile>} by their options */
  #answers = new Map();
  #bytes;

  /** @param {Blob} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /**
   * The games as they would open, under the user's options and any rules that the file names.
   * @param {Scene} scene
   */
  async entries(scene) {
    const { rules, onForbidden } = nextGame(scene);
    const { format, games } = await this.#judge({ on_forbidden: onForbidden });
    return rules !== BLANK.rules && WITHOUT_RULES.includes(format) ? this.entriesUnder({ rules, onForbidden }) : games;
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
 * @param {Entry} entry
 * @returns {entry is Report}
 */
export const isReadable = (entry) => !("error" in entry);

/**
 * @param {Report} report
 * @returns the foul before which the page must cut the game short, if there is one
 */
export const cutOf = (report) => report.fouls.find(({ reason }) => UNWRITABLE.includes(reason));

/**
 * Opens a game at its first foul, or else at its end.
 * @param {Report} report
 * @param {Scene} before has the user's options
 * @returns {Scene}
 */
export function sceneOf(report, before) {
  const cut = cutOf(report);
  const moves = report.moves.slice(0, cut ? cut.ply - 1 : undefined);
  return {
    ...nextGameUnder(before, report.rules),
    setup: report.setup ?? null,
    moves,
    players: report.players ?? null,
    recordedResult: report.recorded_result ?? null,
    ply: Math.min(report.fouls[0]?.ply ?? moves.length, moves.length),
  };
}

/**
 * Whether an entry is the game of a scene.
 * @param {Entry | undefined} entry
 * @param {Scene} scene
 */
export function holds(entry, scene) {
  if (!entry || !isReadable(entry) || scene.procedure) return false;
  const game = (/** @type {Scene} */ { setup, moves, players }) => [setup?.black, setup?.white, moves, players];
  return alike(game(sceneOf(entry, scene)), game(scene));
}
