// A scene is all that the user has chosen: a game, and the moment of it on view. Scenes
// are values; nothing here changes one or judges one.

import { isPoint, pointAt } from "./points.js";

/** @import {Action, Color} from "./types.js" */

/** @typedef {{black: string[], white: string[], to_move?: Color}} Stones */

/**
 * @typedef {object} Scene
 * @property {Stones | null} setup the stones before the first move
 * @property {string[]} moves
 * @property {string} rules
 * @property {string} [ownRules] the user's, put aside while a loaded game has those of its file
 * @property {string} onForbidden
 * @property {string | null} procedure the opening procedure that the game began with
 * @property {Action[]} actions what was done in it
 * @property {number} ply how many of the moves are on the board
 * @property {string | null} move a move that is explained without being played
 * @property {string[]} proof the imagined stones of the proof that is open
 * @property {string[] | null} picks the points marked so far for an offer
 * @property {string | null} lesson
 */

/** @type {Scene} */
export const BLANK = {
  setup: null,
  moves: [],
  rules: "renju",
  onForbidden: "lose",
  procedure: null,
  actions: [],
  ply: 0,
  move: null,
  proof: [],
  picks: null,
  lesson: null,
};

/** @type {(scene: Scene) => Scene} */
export const cleared = ({ rules, ownRules, onForbidden }) => ({ ...BLANK, rules, ownRules, onForbidden });

/**
 * Another game starts with the options that the user chose, and never with a file's.
 * @param {Scene} scene
 * @returns {Scene}
 */
export const nextGame = ({ rules, ownRules = rules, onForbidden }) => ({ ...BLANK, rules: ownRules, onForbidden });

/**
 * Whether two scenes differ at most in their options and the moment on view.
 * @param {Scene} one
 * @param {Scene} other
 */
export function sameGame(one, other) {
  const game = (/** @type {Scene} */ scene) =>
    JSON.stringify([scene.setup, scene.moves, scene.procedure, scene.actions]);
  return game(one) === game(other);
}

/** @type {(scene: Scene, ply: number) => Scene} */
export const atPly = (scene, ply) => ({ ...scene, ply, move: null, proof: [] });

/** @type {(scene: Scene, move: string) => Scene} */
export const explaining = (scene, move) => ({ ...scene, move, proof: [] });

/**
 * Plays moves from the moment on view. The later moves stay only if these repeat them.
 * @param {Scene} scene
 * @param {...string} line
 */
export function played(scene, ...line) {
  const repeats = line.every((move, i) => move === scene.moves[scene.ply + i]);
  const moves = repeats ? scene.moves : [...scene.moves.slice(0, scene.ply), ...line];
  return atPly({ ...scene, moves }, scene.ply + line.length);
}

/**
 * @param {Scene} scene
 * @param {number} ply
 * @returns {Color} who moves after so many moves
 */
export function moverAt(scene, ply) {
  const offset = scene.setup?.to_move === "white" ? 1 : 0;
  return (ply + offset) % 2 === 0 ? "black" : "white";
}

/**
 * @param {Scene} scene
 * @param {number} ply
 * @returns {Required<Stones>} the board after so many moves
 */
export function stonesAt(scene, ply) {
  const stones = { black: [...(scene.setup?.black ?? [])], white: [...(scene.setup?.white ?? [])] };
  for (const [i, move] of scene.moves.slice(0, ply).entries()) {
    if (isPoint(move)) stones[moverAt(scene, i)].push(move);
  }
  return { ...stones, to_move: moverAt(scene, ply) };
}

/**
 * @param {string[]} rows a board as the API writes it
 * @returns {Generator<[string, Color]>}
 */
export function* stonesOn(rows) {
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      const point = pointAt(x, y);
      if (point && symbol !== ".") yield [point, symbol === "x" ? "black" : "white"];
    }
  }
}

/**
 * @param {Scene} scene
 * @returns the options of a request, without those that are the API's defaults
 */
export function optionsOf({ rules, onForbidden }) {
  return {
    ...(rules !== BLANK.rules && { rules }),
    ...(onForbidden !== BLANK.onForbidden && { on_forbidden: onForbidden }),
  };
}

/**
 * @param {Scene} scene
 * @param {number} ply
 * @returns the position and options of a request about the game after so many moves
 */
export function settingAt(scene, ply) {
  if (!scene.setup) return { position: { moves: scene.moves.slice(0, ply).join(" ") }, ...optionsOf(scene) };
  const { black, white, to_move } = stonesAt(scene, ply);
  return { position: { black: black.join(" "), white: white.join(" "), to_move }, ...optionsOf(scene) };
}
