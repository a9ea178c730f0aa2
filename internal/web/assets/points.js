// The names of points.

export const SIZE = 15;
export const CENTRE = "h8";
const COLUMNS = "abcdefghijklmno";

/**
 * @param {number} x from 0 at the left
 * @param {number} y from 0 at the top
 * @returns {string | null} null off the board
 */
export function pointAt(x, y) {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE ? `${COLUMNS[x]}${SIZE - y}` : null;
}

/** @param {string} point */
export function placeOf(point) {
  return { x: COLUMNS.indexOf(point.charAt(0)), y: SIZE - Number(point.slice(1)) };
}

/** @param {string} move */
export const isPoint = (move) => /^[a-o](1[0-5]|[1-9])$/.test(move);
