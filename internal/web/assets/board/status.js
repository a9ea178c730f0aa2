// The line above the board: whose turn it is or who has won, and unusual rules. On the
// board's rim: the opening's name, and whether the stones are the solver's.

import { byId, fill, html } from "../dom.js";
import { onView } from "../state/queue.js";
import { BLANK } from "../state/state.js";
import { inProcedure } from "../state/view.js";
import { say } from "../words.js";

/** @import {View} from "../state/view.js" */

/** @type {Record<string, string>} */
const DOOMS = { two_points: "with too much to block", forbidden_block: "with no legal block" };
/** @type {Record<string, string>} */
const WINNING_ROWS = { five: "five in a row", overline: "six or more in a row" };

export function startStatus() {
  onView((view) => {
    const { color, headline, detail } = describe(view);
    const dot = color && html("span", { class: `dot ${color}` });
    const rules = view.state.rules !== BLANK.rules && html("span", { class: "hint" }, ` · ${say(view.state.rules)}`);
    fill(byId("status"), dot, html("b", {}, headline), " ", detail, rules);
    const { state, line, report } = view;
    byId("line-name").textContent = state.step > 0 ? `Solver’s line: ${state.step} of ${line.length}` : "";
    const name = state.ply >= 3 && state.step === 0 && report?.opening;
    byId("opening-name").textContent = name ? `Opening: ${name.name} (${name.code})` : "";
  });
}

/** @param {View} view */
function describe(view) {
  const { position, opening } = view;
  const { status, end, unstoppable } = position;
  if (opening && inProcedure(view)) {
    const { player, color } = opening.turn;
    return { color, headline: `${say(player)} to act`, detail: `as ${say(color)}` };
  }
  if (end) {
    const color = status === "draw" ? null : status.replace("_wins", "");
    return { color, headline: `${say(status)}:`, detail: WINNING_ROWS[end] ?? say(end) };
  }
  const color = position.to_move;
  return { color, headline: `${say(color ?? "nobody")} to move`, detail: DOOMS[unstoppable ?? ""] };
}
