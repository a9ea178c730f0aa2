// "Find a forced win": asks the solver, and plays its line out on the board.

import { solve } from "./api.js";
import { whileBusy } from "./busy.js";
import { showCall } from "./calls.js";
import { byId } from "./dom.js";
import { warn } from "./notice.js";
import { atPly, stonesAt } from "./scene.js";
import { change, current, onView } from "./session.js";
import { inProcedure, playedOn } from "./survey.js";
import { counted, say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */
/** @import {Solution} from "./types.js" */

const BEAT_MS = 700;

const find = byId("solve", HTMLButtonElement);
const mode = byId("solve-mode", HTMLSelectElement);
const result = byId("solution");

let latest = 0;

export function startSolver() {
  find.addEventListener("click", () => {
    const view = current();
    if (view) whileBusy(search(view).catch(warn));
  });
  onView((view) => {
    find.disabled = inProcedure(view);
    result.textContent = "";
  });
}

/**
 * The solver takes no foul policy, so it gets stones: moves might hold a foul that was let stand.
 * @param {Scene} scene
 * @param {string} kind vcf or vct
 */
export const solveScene = (scene, kind) =>
  solve({ position: stonesAt(scene, scene.ply), rules: scene.rules, mode: kind });

/** @param {View} view */
async function search(view) {
  if (view.state.status !== "ongoing") throw new Error("This game is over. Step back to look for a win.");
  const ticket = ++latest;
  const stands = () => ticket === latest && current() === view;
  const means = mode.selectedOptions[0]?.text ?? "";
  result.textContent = "Searching…";
  const call = await solveScene(view.scene, mode.value).finally(() => stands() && result.replaceChildren());
  if (!stands()) return;
  const tell = () => {
    result.textContent = describe(call.answer, means);
    showCall(call);
  };
  tell();
  await playOut(view, call.answer.line ?? [], tell);
}

/**
 * Shows the line a move at a time, until the user does something else.
 * @param {View} start
 * @param {string[]} line
 * @param {() => void} afterEach
 */
async function playOut(start, line, afterEach) {
  const whole = playedOn(start, ...line);
  /** @type {View | null} */
  let shown = start;
  for (let i = 1; i <= line.length; i++) {
    if (i > 1) await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
    /** @type {View} */
    const expected = shown;
    shown = await change((view) => (view === expected ? atPly(whole, start.scene.ply + i) : null));
    if (!shown) return;
    afterEach();
  }
}

/**
 * @param {Solution} solution
 * @param {string} means such as "by fours"
 */
function describe({ result, color, line = [], shortest }, means) {
  const player = say(color ?? "nobody");
  if (result === "none") return `${player} has no forced win ${means}.`;
  if (result !== "win") return "The search ran out of budget before it could tell.";
  const length = counted(Math.ceil(line.length / 2), "move");
  return `${player} wins in ${length}${shortest ? `, the quickest win ${means}` : ""}: ${line.join(" ")}`;
}
