// The page's words for the API's names.

/** @type {Record<string, string>} */
const WORDS = {
  black: "Black",
  white: "White",
  first: "Player 1",
  second: "Player 2",
  black_wins: "Black wins",
  white_wins: "White wins",
  draw: "Drawn",
  ongoing: "Unfinished",
  occupied: "point taken",
  game_over: "after the end",
  forbidden_move: "forbidden move",
  full_board: "the board is full",
  passes: "both players passed",
  renju: "Renju",
  "renju-plain": "Plain Renju",
  standard: "Standard gomoku",
  freestyle: "Freestyle gomoku",
  vcf: "by fours",
  vct: "by threats",
};

/** @type {Record<string, string>} */
export const BAN_LABELS = { double_three: "3×3", double_four: "4×4", overline: "6+" };

/**
 * A name that is not listed, as a later server may send, is still readable.
 * @param {string} name
 */
export const say = (name) => WORDS[name] ?? name.replaceAll("_", " ");

/** @param {string} noun */
export const withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The letter on an imagined stone.
 * @param {number} depth 0 for the first
 */
export const letter = (depth) => String.fromCharCode(65 + (depth % 26));

/**
 * Writes rising numbers as "3, 7–9".
 * @param {number[]} numbers
 */
export function ranges(numbers) {
  const firsts = numbers.filter((n, i) => numbers[i - 1] !== n - 1);
  const lasts = numbers.filter((n, i) => numbers[i + 1] !== n + 1);
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}–${lasts[i]}`)).join(", ");
}
