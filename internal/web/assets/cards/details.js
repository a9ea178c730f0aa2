// What the Load card says of the game on view, which comes from its state alone.

import { html } from "../dom.js";
import { BLANK } from "../state/state.js";
import { say } from "../words.js";
import { outcomeOf } from "./outcome.js";

/** @import {View} from "../state/view.js" */

/** @type {Record<string, string>} */
const TERMINATIONS = {
  resignation: "by resignation",
  time: "on time",
  forfeit: "by forfeit",
  agreement: "by agreement",
};

/** @param {View} view */
export function facts({ state, report, position }) {
  const { details, moves, rules, ownRules, onForbidden } = state;
  const { recorded_result, termination, cut, draw_after } = details;
  const standing = report ?? position;
  const how = termination ? ` ${TERMINATIONS[termination] ?? say(termination)}` : "";
  const conflicts = standing.status !== "ongoing" && standing.status !== recorded_result;
  return Object.entries({
    Black: details.black_name,
    White: details.white_name,
    Event: details.event,
    Round: details.round,
    Date: details.date,
    Id: details.id,
    Opening: details.recorded_procedure,
    "Judged as": (rules !== BLANK.rules || ownRules) && say(rules),
    "Drawn after": draw_after && `move ${draw_after}`,
    "On the board": outcomeOf(standing, onForbidden),
    Recorded: recorded_result && `${say(recorded_result)}${how}${conflicts ? ", which the board contradicts" : ""}`,
    "Stops at": cut && `move ${moves.length + 1}, which is ${say(cut)}`,
  }).flatMap(([term, value]) => (value ? [html("dt", {}, term), html("dd", {}, value)] : []));
}
