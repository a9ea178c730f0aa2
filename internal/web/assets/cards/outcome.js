// Says how a whole game stands on the board.

import { say } from "../words.js";

/** @typedef {Pick<import("api").GameReport, "status" | "unstoppable" | "winning_points">} Standing */

/**
 * Players resign before the five, so a game that nobody has won yet may still be lost.
 * @param {Standing} standing
 * @param {string} onForbidden
 * @returns {string | null} how, if it is
 */
export function lossAhead({ unstoppable, winning_points: { black, white } }, onForbidden) {
  if (unstoppable === "forbidden_block") {
    return onForbidden === "ignore" ? null : `White wins next, as Black’s only block, ${white[0]}, is forbidden`;
  }
  if (!unstoppable) return null;
  const [winner, points] = black.length > 0 ? ["black", black] : ["white", white];
  return `${say(winner)} wins next, at ${points.join(" or ")}`;
}

/** @type {(standing: Standing, onForbidden: string) => string} */
export const outcomeOf = (standing, onForbidden) => lossAhead(standing, onForbidden) ?? say(standing.status);
