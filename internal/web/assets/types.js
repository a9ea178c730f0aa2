// The parts of the API's answers that the page reads. openapi.yaml describes them.

/** @typedef {"black" | "white"} Color */

/** @typedef {{stones: string[]}} Row */
/** @typedef {{stones: string[], open: boolean, completions: string[]}} Four */
/** @typedef {{stones: string[], extensions: string[], blocked: Blocked[]}} Three */
/** @typedef {{point: string, reason: string, proof?: Shapes}} Blocked */
/** @typedef {{fives: Row[], overlines: Row[], fours: Four[], threes: Three[], false_threes: Three[]}} Shapes */

/**
 * @typedef {object} State
 * @property {string} status
 * @property {string} [end]
 * @property {Record<Color, string[]>} winning_points
 * @property {string} [unstoppable]
 */

/**
 * @typedef {State & Shapes & {
 *   move: string, color: Color | null, legal: boolean, reason?: string, applied: boolean, message: string
 * }} Verdict
 */

/**
 * @typedef {State & {
 *   to_move: Color | null, board: string[], forbidden: {point: string, reason: string}[],
 *   shapes: Record<Color, Shapes>
 * }} Position
 */

/** @typedef {{ply: number, point: string, reason: string}} Foul */

/**
 * @typedef {State & {
 *   moves: string[], rules: string, fouls: Foul[], decided_at?: number,
 *   setup?: {black: string[], white: string[], to_move: Color}, players?: Record<Color, string>,
 *   opening?: {code: string, name: string}, recorded_result?: string, result_conflicts: boolean
 * }} Report
 */

/** @typedef {Report | {error: {detail: string}}} Entry */
/** @typedef {{format: string, games: Entry[]}} GameFile */

/** @typedef {{result: string, color: Color | null, line?: string[], shortest?: boolean}} Solution */

/**
 * @typedef {{type: "move" | "choose", point: string} | {type: "swap", swap: boolean}
 *   | {type: "declare", count: number} | {type: "offer" | "add", points: string[]}} Action
 */

/**
 * @typedef {object} Choice
 * @property {Action["type"]} type
 * @property {Color} [color]
 * @property {number} [within]
 * @property {number} [beyond]
 * @property {string[]} [points]
 * @property {number} [count]
 * @property {number} [min]
 * @property {number} [max]
 */

/**
 * @typedef {object} Opening
 * @property {boolean} legal
 * @property {string} [message]
 * @property {string[][]} [symmetric]
 * @property {boolean} done
 * @property {string[]} moves
 * @property {string} black_player
 * @property {{player: string, color: Color, actions: Choice[]}} turn
 */

export {};
