// "Find a forced win": asks the solver, and plays its line out on the board. The line is
// laid over the game, whose own moves stay as they are.

import { forget } from "./api.js";
import { whileBusy } from "./busy.js";
import { button, byId, fill, html, write } from "./dom.js";
import { taskOf } from "./lessons.js";
import { describeSolution } from "./line.js";
import { dismiss, warn } from "./notice.js";
import { alike, atPly, atStep, moverAt, settingAt } from "./scene.js";
import { advance, change, current, onView } from "./session.js";
import { showBoard, showCard } from "./sight.js";
import { maySolve, playedOn, solveAt } from "./survey.js";

/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */

const BEAT_MS = 700;

const find = byId("solve", HTMLButtonElement);
const mode = byId("solve-mode", HTMLSelectElement);
const result = byId("solution");

let latest = 0;

export function startSolver() {
  find.addEventListener("click", () => whileBusy(search().catch(warn)));
  onView((view, cause) => {
    if (view.scene.solve && cause && cause !== "change") mode.value = view.scene.solve;
    show(view);
  });
}

/** @param {View} view */
function show(view) {
  const { scene, opening, solution, line } = view;
  find.disabled = !maySolve(scene, opening);
  write(result, solution ? describeSolution(solution, scene) : "");
  fill(byId("line"), ...(line.length > 0 ? lineControls(view) : []));
}

/** The search runs outside the queue of changes, so that a long one holds up no move. */
async function search() {
  dismiss();
  await advance(() => null); // lets the moves that are pending be played first
  const view = current();
  if (!view) return;
  const { scene, position, solution } = view;
  if (scene.step === 0 && position.status !== "ongoing")
    throw new Error("This game is over. Step back to look for a win.");
  const ticket = ++latest;
  const kind = mode.value;
  write(result, "Searching…");
  try {
    // A search that ran out of time may do better now.
    if (solution?.result === "unknown" && kind === scene.solve) forget(await solveAt(scene, kind));
    await solveAt(scene, kind);
  } catch (error) {
    if (current() === view) show(view);
    throw error;
  }
  const stillAsked = (/** @type {Scene} */ now) =>
    ticket === latest && alike(settingAt(now, now.ply), settingAt(scene, scene.ply));
  const solved = await advance((now) =>
    stillAsked(now.scene) ? { ...atPly(now.scene, scene.ply), solve: kind } : null,
  );
  if (!solved) return;
  showCard(byId("solver"));
  if (solved.line.length > 0) showBoard();
  playOut(solved);
}

/**
 * Shows the line a move at a time, until the user does something else.
 * @param {View} from
 */
async function playOut(from) {
  const { scene, line } = from;
  if (scene.step === line.length) return;
  const next = await advance((now) => (now === from ? atStep(scene, scene.step + 1) : null));
  if (next) setTimeout(playOut, BEAT_MS, next);
}

/** @param {View} view */
function lineControls({ scene, line }) {
  const chip = (/** @type {string} */ move, /** @type {number} */ i) =>
    button(
      `step-${i + 1}`,
      {
        class: "chip",
        "aria-pressed": `${i + 1 === scene.step}`,
        click: () => change((view) => atStep(view.scene, i + 1)),
      },
      html("span", { class: `dot ${moverAt(scene, scene.ply + i)}` }),
      move,
    );
  // Both buttons go with the line, so they pass the focus on.
  const end = (/** @type {(view: View) => Scene} */ make) => () => {
    find.focus({ preventScroll: true });
    change(make);
  };
  const leave = end((view) => atPly(view.scene, view.scene.ply));
  const keep = end((view) => playedOn(view, ...view.line.slice(view.scene.step)));
  const keeping = scene.ply < scene.moves.length ? "Replace the later moves" : "Add to the game";
  return [
    html("div", { class: "chips", role: "group", "aria-label": "The solver’s line" }, ...line.map(chip)),
    html(
      "div",
      { class: "row" },
      button("leave-line", { click: leave }, "Back to the game"),
      !taskOf(scene) && button("keep-line", { class: "quiet", click: keep }, keeping),
    ),
  ];
}
