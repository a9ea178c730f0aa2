// Turns a scene into the part of a link after the #, and back. People keep links, so
// whatever docs/playground.md lists must go on meaning the same.

import { isPoint } from "./points.js";
import { BLANK, optionsOf } from "./scene.js";

/** @import {Scene} from "./scene.js" */
/** @import {Action} from "./types.js" */

/** A link that cannot be read. */
export class LinkError extends Error {}

/** @param {Scene} scene */
export function writeLink(scene) {
  const { setup, moves, actions, proof } = scene;
  const parts = {
    ...(setup && { black: setup.black.join(""), white: setup.white.join(""), to_move: setup.to_move }),
    moves: moves.length > 0 || !setup ? moves.join("") : null,
    ...optionsOf(scene),
    procedure: scene.procedure,
    actions: actions.map(writeAction).join(",") || null,
    ply: scene.ply < moves.length ? scene.ply : null,
    move: scene.move,
    proof: proof.join("") || null,
    lesson: scene.lesson,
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
  const parts = new URLSearchParams(link.toLowerCase());
  /** @type {<T>(name: string, read: (text: string) => T) => T | null} */
  const take = (name, read) => {
    const [text, again] = parts.getAll(name);
    parts.delete(name);
    try {
      if (again !== undefined) throw new LinkError("it is given twice");
      return text === undefined ? null : read(text);
    } catch (error) {
      throw error instanceof LinkError ? new LinkError(`in “${name}”, ${error.message}`) : error;
    }
  };

  const [black, white, to_move] = [take("black", readPoints), take("white", readPoints), take("to_move", readColor)];
  const moves = take("moves", readMoves) ?? [];
  const scene = {
    setup: black || white || to_move ? { black: black ?? [], white: white ?? [], to_move: to_move ?? undefined } : null,
    moves,
    rules: take("rules", readName) ?? BLANK.rules,
    onForbidden: take("on_forbidden", readName) ?? BLANK.onForbidden,
    procedure: take("procedure", readName),
    actions: take("actions", (text) => (text ? text.split(",").map(readAction) : [])) ?? [],
    ply: take("ply", (text) => readNumber(text, moves.length)) ?? moves.length,
    move: take("move", (text) => only(readMoves(text))),
    proof: take("proof", readPoints) ?? [],
    picks: null,
    lesson: take("lesson", readName),
  };
  if (scene.actions.length > 0 && !scene.procedure) throw new LinkError("it has “actions” but no “procedure”");
  if (scene.procedure && scene.setup) throw new LinkError("a “procedure” cannot start from set-up stones");
  return { scene, unknown: [...parts.keys()].map(quote) };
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
  if (type === "declare") return { type, count: readNumber(value, 999) };
  if (type === "offer" || type === "add") return { type, points: readPoints(value) };
  return { type: type === "choose" ? type : "move", point: only(readPoints(value)) };
}
