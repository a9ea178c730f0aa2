// Turns a state into the part of a link after the #, and back. People keep links, so
// whatever docs/playground.md lists must go on meaning the same.

import { isPoint } from "../points.js";
import { BLANK, optionsOf } from "./state.js";

/** @import {Details, State} from "./state.js" */
/** @import {Action} from "api" */

/** A link that cannot be read. */
export class LinkError extends Error {}

/** No count in a link comes near this. */
const LARGEST = 999;
const RESULTS = ["black_wins", "white_wins", "draw"];
const REVIEWS = ["game", "win", "missed_win", "allowed_win"];

/** @param {State} state */
export function writeLink(state) {
  const { setup, moves, actions, proof, details } = state;
  const parts = {
    ...(setup && { black: setup.black.join(""), white: setup.white.join(""), to_move: setup.to_move }),
    moves: moves.length > 0 || !setup ? moves.join("") : null,
    ...optionsOf(state),
    own_rules: state.ownRules,
    procedure: state.procedure,
    actions: writeActions(actions),
    marked: state.marked?.join(""),
    count: state.count,
    ply: state.ply < moves.length ? state.ply : null,
    solve: state.solve,
    review: state.review,
    step: state.step || null,
    move: state.move,
    proof: proof.join("") || null,
    lesson: state.lesson,
    guess: state.guess,
    ...Object.fromEntries(Object.entries(details).map(([name, value]) => [name, writeDetail(value)])),
  };
  return Object.entries(parts)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => `${name}=${value}`)
    .join("&");
}

/** @param {Details[keyof Details]} value */
const writeDetail = (value) => (Array.isArray(value) ? writeActions(value) : value && encodeURIComponent(value));

/** @param {Action[]} actions */
const writeActions = (actions) => actions.map(writeAction).join(",") || null;

/** @param {Action} action */
function writeAction(action) {
  if (action.type === "move") return action.point;
  if ("swap" in action) return action.swap ? "swap" : "keep";
  if ("count" in action) return `declare:${action.count}`;
  return `${action.type}:${"points" in action ? [action.points].flat().join("") : action.point}`;
}

/** @typedef {<T>(name: string, read: (lowerCase: string, asWritten: string) => T) => T | null} Take reads one part */

/**
 * @param {string} link
 * @returns {{state: State, unknown: string[]}} unknown has the names of parts that were passed over
 */
export function readLink(link) {
  const parts = new URLSearchParams([...new URLSearchParams(link)].map(([name, text]) => [name.toLowerCase(), text]));
  /** @type {Take} */
  const take = (name, read) => {
    const [text, again] = parts.getAll(name);
    parts.delete(name);
    try {
      if (again !== undefined) throw new LinkError("it is given twice");
      return text === undefined ? null : read(text.toLowerCase(), text);
    } catch (error) {
      throw error instanceof LinkError ? new LinkError(`in “${name}”, ${error.message}`) : error;
    }
  };

  const [black, white, to_move] = [take("black", readPoints), take("white", readPoints), take("to_move", readColor)];
  const moves = take("moves", readMoves) ?? [];
  const state = {
    setup: black || white || to_move ? { black: black ?? [], white: white ?? [], to_move: to_move ?? undefined } : null,
    moves,
    details: readDetails(take),
    rules: take("rules", readName) ?? BLANK.rules,
    ownRules: take("own_rules", readName),
    onForbidden: take("on_forbidden", readName) ?? BLANK.onForbidden,
    procedure: take("procedure", readName),
    actions: take("actions", readActions) ?? [],
    marked: take("marked", (text) => [...new Set(readPoints(text))]),
    count: take("count", (text) => readNumber(text, LARGEST)),
    ply: take("ply", (text) => readNumber(text, moves.length)) ?? moves.length,
    solve: take("solve", readName),
    review: take("review", oneOf(REVIEWS)),
    step: take("step", (text) => readNumber(text, LARGEST)) ?? 0,
    move: take("move", (text) => only(readMoves(text))),
    proof: take("proof", readPoints) ?? [],
    lesson: take("lesson", readName),
    guess: take("guess", (text) => (isPoint(text) ? text : `${readNumber(text, LARGEST)}`)),
  };
  if (state.actions.length > 0 && !state.procedure) throw new LinkError("it has “actions” but no “procedure”");
  if (state.procedure && state.setup) throw new LinkError("a “procedure” cannot start from set-up stones");
  return { state, unknown: [...parts.keys()].map(quote) };
}

/**
 * @param {Take} take
 * @returns {Details}
 */
function readDetails(take) {
  /** @type {<T>(name: string, read: (lowerCase: string, asWritten: string) => T) => T | undefined} */
  const detail = (name, read) => take(name, read) || undefined;
  const text = (/** @type {string} */ name) => detail(name, (_, asWritten) => asWritten);
  return {
    black_name: text("black_name"),
    white_name: text("white_name"),
    recorded_result: detail("recorded_result", oneOf(RESULTS)),
    termination: detail("termination", readName),
    event: text("event"),
    round: text("round"),
    date: text("date"),
    id: text("id"),
    recorded_procedure: detail("recorded_procedure", readName),
    recorded_actions: detail("recorded_actions", readActions),
    symmetry: detail("symmetry", readName),
    draw_after: detail("draw_after", (count) => readNumber(count, Number.MAX_SAFE_INTEGER)),
    cut: detail("cut", readName),
  };
}

/**
 * Whether any part of a text is one that links have, damaged or not.
 * @param {string} text
 */
export function isLink(text) {
  try {
    return readLink(text).unknown.length < [...new URLSearchParams(text)].length;
  } catch {
    return true;
  }
}

/** @param {string} text */
function quote(text) {
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}

/** @param {string} text */
function readMoves(text) {
  const moves = [...(text.match(/pass|[a-z]\d+|[^\s,]+/g) ?? [])];
  const bad = moves.find((move) => move !== "pass" && !isPoint(move));
  if (bad) throw new LinkError(`${quote(bad)} is not a point from a1 to o15`);
  return moves;
}

/** @param {string} text */
function readPoints(text) {
  const points = readMoves(text);
  if (points.includes("pass")) throw new LinkError("a pass is not a stone");
  return points;
}

/** @param {string[]} moves */
function only([move, ...more]) {
  if (!move || more.length > 0) throw new LinkError("there must be exactly one point");
  return move;
}

/**
 * @param {string} text
 * @returns {"black" | "white"}
 */
function readColor(text) {
  if (text !== "black" && text !== "white") throw new LinkError(`${quote(text)} is neither black nor white`);
  return text;
}

/** @param {string[]} names */
const oneOf = (names) => (/** @type {string} */ text) => {
  if (!names.includes(text)) throw new LinkError(`${quote(text)} is none of ${names.join(", ")}`);
  return text;
};

/**
 * Which names exist is for the server to say.
 * @param {string} text
 */
function readName(text) {
  if (!/^[\w-]+$/.test(text)) throw new LinkError(`${quote(text)} is not a name`);
  return text;
}

/**
 * @param {string} text
 * @param {number} most
 */
function readNumber(text, most) {
  if (!/^\d+$/.test(text) || Number(text) > most)
    throw new LinkError(`${quote(text)} is not a number from 0 to ${most}`);
  return Number(text);
}

/** @param {string} text */
const readActions = (text) => (text ? text.split(",").map(readAction) : []);

/**
 * @param {string} text
 * @returns {Action}
 */
function readAction(text) {
  if (text === "swap" || text === "keep") return { type: "swap", swap: text === "swap" };
  const [, type, value = text] = text.match(/^(declare|choose|offer|add):(.*)$/) ?? [];
  if (type === "declare") return { type, count: readNumber(value, LARGEST) };
  if (type === "offer" || type === "add") return { type, points: readPoints(value) };
  return { type: type === "choose" ? type : "move", point: only(readPoints(value)) };
}
