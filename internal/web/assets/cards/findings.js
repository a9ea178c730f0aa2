// What a review has found, as a list and in words.

import { byId } from "../dom.js";
import { showBoard, showCard } from "../scroll.js";
import { findingLine } from "../state/line.js";
import { change } from "../state/queue.js";
import { atPly } from "../state/state.js";
import { say } from "../words.js";

/** @import {Color, MistakeKind, ReviewAnswer} from "api" */
/** @import {View} from "../state/view.js" */

/** @typedef {{kind: MistakeKind | "win", ply: number, color: Color}} Finding ply is its move's number, from 1 */

/** @type {Record<Finding["kind"], {sign: string, deed: string}>} */
export const KINDS = {
  missed_win: { sign: "?", deed: "misses a win" },
  allowed_win: { sign: "??", deed: "allows a win" },
  win: { sign: "★", deed: "is winning" },
};

/**
 * @param {ReviewAnswer | null} review
 * @returns {Finding[]} in the order of the game
 */
export function findingsOf(review) {
  const { plies = [], winning_from } = review ?? {};
  /** @type {Finding[]} */
  const all = plies.flatMap(({ ply, color, mistakes }) => mistakes.map(({ kind }) => ({ kind, ply, color })));
  if (winning_from) all.push({ kind: "win", ply: winning_from.ply, color: winning_from.color });
  return all.sort((a, b) => a.ply - b.ply);
}

/**
 * The numbers of the moves that may be mistakes, for all that the search could tell.
 * @param {ReviewAnswer | null} review
 */
export function unsettledOf(review) {
  const { plies = [], next } = review ?? {};
  return plies
    .filter(({ result, undecided }, i) => [result, (plies[i + 1] ?? next)?.result].includes("unknown") || undecided[0])
    .map(({ ply }) => ply);
}

/**
 * Lays a finding's whole line over the position before its move.
 * @param {Finding} finding
 */
export async function showFinding({ kind, ply }) {
  const shown = await change(({ state }) =>
    state.review ? { ...atPly(state, ply - 1), review: kind, step: Number.POSITIVE_INFINITY } : null,
  );
  if (!shown) return;
  showCard(byId("solver"));
  showBoard();
}

/**
 * @param {View} view
 * @returns what its line shows, if that is a finding's
 */
export function describeFinding({ state, review }) {
  const turn = review && (review.plies[state.ply] ?? review.next);
  if (!review || !turn || state.review === "game") return "";
  const [player, line, move] = [say(turn.color), findingLine(review, state).join(" "), state.moves[state.ply]];
  const start = `At move ${state.ply + 1}, ${player}`;
  if (state.review === "win") return `${start} has a forced win: ${line}`;
  if (state.review === "allowed_win") return `${start}’s ${move} allows a forced win. The defence was: ${line}`;
  const defence = review.plies[state.ply]?.mistakes.find(({ kind }) => kind === "missed_win")?.defence.join(" ");
  return `${start} had a forced win: ${line}. After ${move}, ${defence ? `there is a defence: ${defence}` : "the game is lost"}.`;
}
