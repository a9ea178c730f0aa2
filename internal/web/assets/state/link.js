// Turns a scene into the part of a link after the #, and back. People keep links, so
// whatever docs/playground.md lists must go on meaning the same.

import { isPoint } from "./points.js";
import { BLANK, optionsOf } from "./scene.js";

/** @import {Scene} from "./scene.js" */
/** @import {Action} from "./types.js" */

/** A link that cannot be read. */
export class LinkError extends Error {}

/** No count in a link comes near this. */
const LARGEST = 999;
const RESULTS = ["black_wins", "white_wins", "draw"];

/** @param {Scene} scene */
export function writeLink(scene) {
  const { setup, moves, actions, proof, players } = scene;
  const parts = {
    ...(setup && { black: setup.black.join(""), white: setup.white.join(""), to_move: setup.to_move }),
    moves: moves.length > 0 || !setup ? moves.join("") : null,
    ...optionsOf(scene),
    own_rules: scene.ownRules,
    procedure: scene.procedure,
    actions: actions.map(writeAction).join(",") || null,
    marked: scene.marked?.join(""),
    count: scene.count,
    ply: scene.ply < moves.length ? scene.ply : null,
    solve: scene.solve,
    step: scene.step || null,
    move: scene.move,
    proof: proof.join("") || null,
    lesson: scene.lesson,
    guess: scene.guess,
    black_name: encodeURIComponent(players?.black ?? "") || null,
    white_name: encodeURIComponent(players?.white ?? "") || null,
    recorded_result: scene.recordedResult,
  };
  return Object.entries(parts)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => `${name}=${value}`)
    .join("&");
}

/** @param {Action} action */
function writeAction(action) {
  if (action.type === "move") return action.point;
  if ("swap" in action) return action.swap ? "swap" : "keep";
  if ("count" in action) return `declare:${action.count}`;
  return `${action.type}:${"points" in action ? action.points.join("") : action.point}`;
}

/**
 * @param {string} link
 * @returns {{scene: Scene, unknown: string[]}} unknown has the names of parts that were passed over
 */
export function readLink(link) {
  const parts = new URLSearchParams([...new URLSearchParams(link)].map(([name, text]) => [name.toLowerCase(), text]));
  /** @type {<T>(name: string, read: (lowerCase: string, asWritten: string) => T) => T | null} */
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
  const [blackName, whiteName] = ["black_name", "white_name"].map((name) => take(name, (_, asWritten) => asWritten));
  const scene = {
    setup: black || white || to_move ? { black: black ?? [], white: white ?? [], to_move: to_move ?? undefined } : null,
    moves,
    players: blackName || whiteName ? { black: blackName ?? "", white: whiteName ?? "" } : null,
    recordedResult: take("recorded_result", readResult),
    rules: take("rules", readName) ?? BLANK.rules,
    ownRules: take("own_rules", readName),
    onForbidden: take("on_forbidden", readName) ?? BLANK.onForbidden,
    procedure: take("procedure", readName),
    actions: take("actions", (text) => (text ? text.split(",").map(readAction) : [])) ?? [],
    marked: take("marked", (text) => [...new Set(readPoints(text))]),
    count: take("count", (text) => readNumber(text, LARGEST)),
    ply: take("ply", (text) => readNumber(text, moves.length)) ?? moves.length,
    solve: take("solve", readName),
    step: take("step", (text) => readNumber(text, LARGEST)) ?? 0,
    move: take("move", (text) => only(readMoves(text))),
    proof: take("proof", readPoints) ?? [],
    lesson: take("lesson", readName),
    guess: take("guess", (text) => (isPoint(text) ? text : `${readNumber(text, LARGEST)}`)),
  };
  if (scene.actions.length > 0 && !scene.procedure) throw new LinkError("it has “actions” but no “procedure”");
  if (scene.procedure && scene.setup) throw new LinkError("a “procedure” cannot start from set-up stones");
  return { scene, unknown: [...parts.keys()].map(quote) };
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

/** @param {string} text */
function readResult(text) {
  if (!RESULTS.includes(text)) throw new LinkError(`${quote(text)} is none of ${RESULTS.join(", ")}`);
  return text;
}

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
