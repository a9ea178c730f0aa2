// Writes a scene's game as a file for /v1/game.

import { isPoint, placeOf } from "./points.js";
import { moverAt } from "./scene.js";

/** @import {Scene} from "./scene.js" */

/**
 * Set-up stones need SGF, the one format that holds both them and moves.
 * @param {Scene} scene
 */
export function recordOf(scene) {
  if (!scene.setup) return { record: scene.moves.join(" "), format: "moves" };
  const player = (/** @type {number} */ ply) => moverAt(scene, ply).charAt(0).toUpperCase();
  const root = `SZ[15]${property("AB", scene.setup.black)}${property("AW", scene.setup.white)}PL[${player(0)}]`;
  const moves = scene.moves.map((move, ply) => `;${property(player(ply), [move])}`);
  return { record: `(;${root}${moves.join("")})`, format: "sgf" };
}

/**
 * @param {string} name
 * @param {string[]} moves
 */
function property(name, moves) {
  return moves.length === 0 ? "" : name + moves.map((move) => `[${isPoint(move) ? letters(move) : ""}]`).join("");
}

/** @param {string} point */
function letters(point) {
  const { x, y } = placeOf(point);
  return String.fromCharCode(97 + x, 97 + y);
}
