// The parts of the API's answers that the page reads. openapi.yaml describes them.

/** @typedef {"black" | "white"} Color */

/** @typedef {{stones: string[]}} Row */
/** @typedef {{stones: string[], open: boolean, completions: string[]}} Four */
/** @typedef {{stones: string[], extensions: string[], blocked: Blocked[], allowed?: Extension[]}} Three */
/** @typedef {{point: string, proof?: Shapes}} Extension */
/** @typedef {Extension & {reason: string}} Blocked */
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
/** @typedef {{line?: number, message: string}} Warning */

/** @typedef {State & {fouls: Foul[], decided_at?: number, opening?: {code: string, name: string}}} Review */

/**
 * @typedef {Review & {
 *   moves: string[], rules: string, setup?: {black: string[], white: string[], to_move?: Color},
 *   players?: Record<Color, string>, recorded_result?: string, warnings?: Warning[]
 * }} Report
 */

/** @typedef {Report | {error: {detail: string}}} Entry */
/** @typedef {{format: string, games: Entry[]}} GameFile */

/**
 * @typedef {object} Solution
 * @property {string} result
 * @property {Color | null} color
 * @property {string[]} [line]
 * @property {string} [end]
 * @property {boolean} [shortest]
 * @property {string} [reply]
 * @property {string} [why]
 * @property {string} [refutation]
 */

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
