// Edits the board by hand. The moves so far become set-up stones.

import { Objection } from "../notice.js";
import { change } from "../state/queue.js";
import { cleared, stonesAt } from "../state/state.js";
import { taskOf } from "../tour/lessons.js";
import { counted } from "../words.js";

/** @import {State, Stones} from "../state/state.js" */
/** @import {Press} from "../state/queue.js" */
/** @import {Color} from "api" */

/**
 * Puts a stone on the point, or takes it off if it is there.
 * @param {Color} color
 * @param {string} point
 */
export function setUpStone(color, point) {
  const without = (/** @type {string[]} */ points) => points.filter((other) => other !== point);
  const edit = (/** @type {Stones} */ before) => {
    const after = { ...before, black: without(before.black), white: without(before.white) };
    if (!before[color].includes(point)) after[color].push(point);
    return after;
  };
  setUp(edit, { point, color, plays: false });
}

/** @param {Color} to_move */
export const setUpTurn = (to_move) => setUp((stones) => ({ ...stones, to_move }));

/**
 * Asks first, if more would be lost than the order of the moves on the board.
 * @param {(stones: Stones) => Stones} edit
 * @param {Press} [press]
 */
function setUp(edit, press, confirmed = false) {
  change(
    ({ state, shown }) => {
      const loss = !confirmed && lossOf(state);
      const remedy = { label: "Set up anyway", act: () => setUp(edit, press, true) };
      if (loss) throw new Objection(`Setting up stones here discards ${loss}.`, remedy);
      return { ...cleared(state), setup: edit(stonesAt(shown, shown.ply)) };
    },
    { press },
  );
}

/** @param {State} state */
function lossOf(state) {
  if (state.procedure) return "the opening";
  if (taskOf(state)) return "the exercise";
  const later = state.moves.length - state.ply;
  return later > 0 && `the game’s ${counted(later, "later move")}`;
}
