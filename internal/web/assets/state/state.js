// A scene is all that the user has chosen: a game, and the moment of it on view. It is the
// page's one state, and the address holds all of it. Nothing here changes a scene or judges one.

import { isPoint, pointAt } from "./points.js";

/** @import {Action, Color} from "./types.js" */

/** @typedef {{black: string[], white: string[], to_move?: Color}} Stones */

/**
 * @typedef {object} Scene
 * @property {Stones | null} setup the stones before the first move
 * @property {string[]} moves
 * @property {Record<Color, string> | null} players as the game's file names them
 * @property {string | null} recordedResult as the game's file gives it
 * @property {string} rules
 * @property {string | null} ownRules the user's, put aside while a file or a lesson sets others
 * @property {string} onForbidden
 * @property {string | null} procedure the opening procedure that the game began with
 * @property {Action[]} actions what was done in it
 * @property {string[] | null} marked the points marked so far for its next action
 * @property {number | null} count the number chosen for its next action
 * @property {number} ply how many of the moves are on the board
 * @property {string | null} solve the kind of win that the solver is asked for at that moment
 * @property {number} step how many moves of the solver's line are on the board too
 * @property {string | null} move a move that is explained without being played
 * @property {string[]} proof the imagined stones of the proof that is open
 * @property {string | null} lesson
 * @property {string | null} guess the answer to its exercise: a count, or a move that was not played
 */

/** @type {Scene} */
export const BLANK = {
  setup: null,
  moves: [],
  players: null,
  recordedResult: null,
  rules: "renju",
  ownRules: null,
  onForbidden: "lose",
  procedure: null,
  actions: [],
  marked: null,
  count: null,
  ply: 0,
  solve: null,
  step: 0,
  move: null,
  proof: [],
  lesson: null,
  guess: null,
};

/** @type {(scene: Scene) => Scene} */
export const cleared = ({ rules, ownRules, onForbidden }) => ({ ...BLANK, rules, ownRules, onForbidden });

/**
 * Another game starts with the options that the user chose, and never with a file's.
 * @type {(scene: Scene) => Scene}
 */
export const nextGame = ({ rules, ownRules, onForbidden }) => ({ ...BLANK, rules: ownRules ?? rules, onForbidden });

/**
 * Starts another game under rules that the user did not choose.
 * @param {Scene} scene
 * @param {string} rules
 * @returns {Scene}
 */
export function nextGameUnder(scene, rules) {
  const next = nextGame(scene);
  return { ...next, rules, ownRules: next.rules === rules ? null : next.rules };
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether two scenes differ at most in their options and in what is on view.
 * @param {Scene} one
 * @param {Scene} other
 */
export function sameGame(one, other) {
  const game = (/** @type {Scene} */ { setup, moves, players, procedure, actions, marked }) => {
    return [setup, moves, players, procedure, actions, marked];
  };
  return alike(game(one), game(other));
}

/** @type {(scene: Scene, ply: number) => Scene} */
export const atPly = (scene, ply) => ({ ...scene, ply, solve: null, step: 0, move: null, proof: [], guess: null });

/** @type {(scene: Scene, step: number) => Scene} */
export const atStep = (scene, step) => ({ ...scene, step, move: null, proof: [] });

/** @type {(scene: Scene, move: string) => Scene} */
export const explaining = (scene, move) => ({ ...scene, move, proof: [] });

/**
 * Gives a scene other moves, with all of them on view. It is then no longer a file's game.
 * @type {(scene: Scene, moves: string[]) => Scene}
 */
export const withMoves = (scene, moves) =>
  atPly({ ...scene, moves, players: null, recordedResult: null }, moves.length);

/**
 * Plays moves from the moment on view. The later moves stay only if these repeat them.
 * @param {Scene} scene
 * @param {...string} line
 */
export function played(scene, ...line) {
  const repeats = line.every((move, i) => move === scene.moves[scene.ply + i]);
  if (repeats) return atPly(scene, scene.ply + line.length);
  return withMoves(scene, [...scene.moves.slice(0, scene.ply), ...line]);
}

/**
 * @param {Scene} scene
 * @returns {string | undefined} the move that led to the moment on view
 */
export const lastMove = ({ moves, ply }) => moves[ply - 1];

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
 * @returns {Map<string, Color>} its stones, by point
 */
export function stonesOn(rows) {
  const stones = new Map();
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (symbol !== ".") stones.set(pointAt(x, y), symbol === "x" ? "black" : "white");
    }
  }
  return stones;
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
  const { setup } = scene;
  const stones = setup && { ...setup, black: setup.black.join(" "), white: setup.white.join(" ") };
  const moves = scene.moves.slice(0, ply).join(" ");
  return { position: { ...(stones && { setup: stones }), moves }, ...optionsOf(scene) };
}
