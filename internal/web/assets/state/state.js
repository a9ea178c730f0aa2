// The page's one state: a game, and the moment of it on view. The address holds all of it.
// Nothing here changes a state in place, or judges one.

import { isPoint, pointAt } from "../points.js";

/** @import {Action, Color} from "api" */

/** @typedef {{black: string[], white: string[], to_move?: Color}} Stones */

/**
 * What a game's file says of it, under the names that a link gives them, and always in this order.
 * @typedef {object} Details
 * @property {string} [black_name]
 * @property {string} [white_name]
 * @property {string} [recorded_result]
 * @property {string} [termination]
 * @property {string} [event]
 * @property {string} [round]
 * @property {string} [date]
 * @property {string} [id]
 * @property {string} [recorded_procedure]
 * @property {Action[]} [recorded_actions]
 * @property {string} [symmetry]
 * @property {number} [draw_after]
 * @property {string} [cut] the foul before which the moves stop, since a state cannot hold it
 */

/**
 * @typedef {object} State
 * @property {Stones | null} setup the stones before the first move
 * @property {string[]} moves
 * @property {Details} details
 * @property {string} rules
 * @property {string | null} ownRules the user's, put aside while a file or a lesson sets others
 * @property {string} onForbidden
 * @property {string | null} procedure the opening procedure that the game began with
 * @property {Action[]} actions what was done in it
 * @property {string[] | null} marked the points marked so far for its next action
 * @property {number | null} count the number chosen for its next action
 * @property {number} ply how many of the moves are on the board
 * @property {string | null} solve the kind of win that the solver is asked for at that moment
 * @property {string | null} review "game" if the game is reviewed, or the kind of finding whose line is shown at that moment
 * @property {number} step how many moves of either line are on the board too
 * @property {string | null} move a move that is explained without being played
 * @property {string[]} proof the imagined stones of the proof that is open
 * @property {string | null} lesson
 * @property {string | null} guess the answer to its exercise: a count, or a move that was not played
 */

/** @type {State} */
export const BLANK = {
  setup: null,
  moves: [],
  details: {},
  rules: "renju",
  ownRules: null,
  onForbidden: "lose",
  procedure: null,
  actions: [],
  marked: null,
  count: null,
  ply: 0,
  solve: null,
  review: null,
  step: 0,
  move: null,
  proof: [],
  lesson: null,
  guess: null,
};

/** @type {(state: State) => State} */
export const cleared = ({ rules, ownRules, onForbidden }) => ({ ...BLANK, rules, ownRules, onForbidden });

/**
 * Another game starts with the options that the user chose, and never with a file's.
 * @type {(state: State) => State}
 */
export const nextGame = ({ rules, ownRules, onForbidden }) => ({ ...BLANK, rules: ownRules ?? rules, onForbidden });

/**
 * Starts another game under rules that the user did not choose.
 * @param {State} state
 * @param {string} rules
 * @returns {State}
 */
export function nextGameUnder(state, rules) {
  const next = nextGame(state);
  return { ...next, rules, ownRules: next.rules === rules ? null : next.rules };
}

/** @param {State} state */
export const hasDetails = ({ details }) => Object.values(details).some((value) => value !== undefined);

/**
 * Compares two values, whose fields must be in the same order.
 * @type {(one: unknown, other: unknown) => boolean}
 */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether two states differ at most in their options and in what is on view.
 * @param {State} one
 * @param {State} other
 */
export function sameGame(one, other) {
  const game = (/** @type {State} */ { setup, moves, details, procedure, actions, marked }) => {
    return [setup, moves, details, procedure, actions, marked];
  };
  return alike(game(one), game(other));
}

/** @type {(state: State, ply: number) => State} */
export const atPly = (state, ply) => ({
  ...state,
  ply,
  solve: null,
  review: state.review && "game",
  step: 0,
  move: null,
  proof: [],
  guess: null,
});

/** @type {(state: State, step: number) => State} */
export const atStep = (state, step) => ({ ...state, step, move: null, proof: [] });

/** @type {(state: State, move: string) => State} */
export const explaining = (state, move) => ({ ...state, move, proof: [] });

/**
 * Gives a state other moves, with all of them on view. It is then no longer a file's game, nor a reviewed one.
 * @type {(state: State, moves: string[]) => State}
 */
export const withMoves = (state, moves) => atPly({ ...state, moves, details: {}, review: null }, moves.length);

/**
 * Plays moves from the moment on view. The later moves stay only if these repeat them.
 * @param {State} state
 * @param {...string} line
 */
export function played(state, ...line) {
  const repeats = line.every((move, i) => move === state.moves[state.ply + i]);
  if (repeats) return atPly(state, state.ply + line.length);
  return withMoves(state, [...state.moves.slice(0, state.ply), ...line]);
}

/**
 * @param {State} state
 * @returns {string | undefined} the move that led to the moment on view
 */
export const lastMove = ({ moves, ply }) => moves[ply - 1];

/**
 * @param {State} state
 * @param {number} ply
 * @returns {Color} who moves after so many moves
 */
export function moverAt(state, ply) {
  const offset = state.setup?.to_move === "white" ? 1 : 0;
  return (ply + offset) % 2 === 0 ? "black" : "white";
}

/**
 * @param {State} state
 * @param {number} ply
 * @returns {Required<Stones>} the board after so many moves
 */
export function stonesAt(state, ply) {
  const stones = { black: [...(state.setup?.black ?? [])], white: [...(state.setup?.white ?? [])] };
  for (const [i, move] of state.moves.slice(0, ply).entries()) {
    if (isPoint(move)) stones[moverAt(state, i)].push(move);
  }
  return { ...stones, to_move: moverAt(state, ply) };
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
 * @param {State} state
 * @returns the options of a request, without those that are the API's defaults
 */
export function optionsOf({ rules, onForbidden }) {
  return {
    ...(rules !== BLANK.rules && { rules }),
    ...(onForbidden !== BLANK.onForbidden && { on_forbidden: onForbidden }),
  };
}

/**
 * @param {State} state
 * @returns those options, and any limit that came with the game
 */
export function termsOf(state) {
  const { draw_after } = state.details;
  return { ...optionsOf(state), ...(draw_after && { draw_after }) };
}

/**
 * @param {State} state
 * @param {number} ply
 * @returns the position and options of a request about the game after so many moves
 */
export function settingAt(state, ply) {
  const { setup } = state;
  const stones = setup && { ...setup, black: setup.black.join(" "), white: setup.white.join(" ") };
  const moves = state.moves.slice(0, ply).join(" ");
  return { position: { ...(stones && { setup: stones }), moves }, ...termsOf(state) };
}
