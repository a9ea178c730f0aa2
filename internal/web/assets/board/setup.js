// Edits the board by hand. The moves so far become set-up stones.

import { taskOf } from "./lessons.js";
import { Objection } from "./notice.js";
import { cleared, stonesAt } from "./scene.js";
import { change } from "./session.js";
import { counted } from "./words.js";

/** @import {Scene, Stones} from "./scene.js" */
/** @import {Stone} from "./session.js" */
/** @import {Color} from "./types.js" */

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
  setUp(edit, { point, color });
}

/** @param {Color} to_move */
export const setUpTurn = (to_move) => setUp((stones) => ({ ...stones, to_move }));

/**
 * Asks first, if more would be lost than the order of the moves on the board.
 * @param {(stones: Stones) => Stones} edit
 * @param {Stone} [stone]
 */
function setUp(edit, stone, confirmed = false) {
  change(
    ({ scene, shown }) => {
      const loss = !confirmed && lossOf(scene);
      const remedy = { label: "Set up anyway", act: () => setUp(edit, stone, true) };
      if (loss) throw new Objection(`Setting up stones here discards ${loss}.`, remedy);
      return { ...cleared(scene), setup: edit(stonesAt(shown, shown.ply)) };
    },
    { stone },
  );
}

/** @param {Scene} scene */
function lossOf(scene) {
  if (scene.procedure) return "the opening";
  if (taskOf(scene)) return "the exercise";
  const later = scene.moves.length - scene.ply;
  return later > 0 && `the game’s ${counted(later, "later move")}`;
}
