// Where things are on the drawn board, in the units of its view box.

import { placeOf, pointAt, SIZE } from "../points.js";

export const PITCH = 40;
export const MARGIN = 42;
export const WIDTH = 2 * MARGIN + (SIZE - 1) * PITCH;
export const STONE = 17;

/** @param {number} line counted from 0 */
export const offset = (line) => MARGIN + line * PITCH;

/** @param {string} point */
export function spot(point) {
  const { x, y } = placeOf(point);
  return { x: offset(x), y: offset(y) };
}

/**
 * @param {Element} board
 * @param {MouseEvent} event
 */
export function pointUnder(board, event) {
  const box = board.getBoundingClientRect();
  const line = (/** @type {number} */ pixels) => Math.round(((pixels * WIDTH) / box.width - MARGIN) / PITCH);
  return pointAt(line(event.clientX - box.left), line(event.clientY - box.top));
}
