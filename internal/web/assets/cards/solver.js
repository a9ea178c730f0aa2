// "Find a forced win": asks the solver, and plays its line out on the board. The line is
// laid over the game, whose own moves stay as they are. The card shows a review's lines too.

import { forget } from "../api.js";
import { whileBusy } from "../busy.js";
import { button, byId, fill, html, write } from "../dom.js";
import { showBoard, showCard } from "../scroll.js";
import { advance, afterQueue, change, current, onView, tell } from "../state/queue.js";
import { alike, atPly, atStep, moverAt, settingAt } from "../state/state.js";
import { maySolve, playedOn, solveAt } from "../state/view.js";
import { taskOf } from "../tour/lessons.js";
import { describeFinding } from "./findings.js";
import { describeSolution } from "./solution.js";

/** @import {State} from "../state/state.js" */
/** @import {View} from "../state/view.js" */

const BEAT_MS = 700;

const find = byId("solve", HTMLButtonElement);
const mode = byId("solve-mode", HTMLSelectElement);
const result = byId("solution");

let latest = 0;

export function startSolver() {
  find.addEventListener("click", () => whileBusy(search().catch(tell)));
  onView((view, cause) => {
    if (view.state.solve && cause && cause !== "change") mode.value = view.state.solve;
    show(view);
    if (cause === "link" && view.line.length > 0) showCard(result);
  });
}

/** @param {View} view */
function show(view) {
  const { state, opening, solution, line } = view;
  find.disabled = !maySolve(state, opening);
  write(result, solution ? describeSolution(solution, line) : describeFinding(view));
  fill(byId("line"), ...(line.length > 0 ? lineControls(view) : []));
}

/** The search runs outside the queue of changes, so that a long one holds up no move. */
async function search() {
  tell();
  const view = await afterQueue();
  if (!view) return;
  const { state, position, solution } = view;
  if (state.step === 0 && position.status !== "ongoing")
    throw new Error("This game is over. Step back to look for a win.");
  const ticket = ++latest;
  const kind = mode.value;
  write(result, "Searching…");
  try {
    // A search that ran out of time may do better now.
    if (solution?.result === "unknown" && kind === state.solve) forget(await solveAt(state, kind));
    await solveAt(state, kind);
  } catch (error) {
    if (current() === view) show(view);
    throw error;
  }
  const stillAsked = (/** @type {State} */ now) =>
    ticket === latest && alike(settingAt(now, now.ply), settingAt(state, state.ply));
  const solved = await advance((now) =>
    stillAsked(now.state) ? { ...atPly(now.state, state.ply), solve: kind } : null,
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
  const { state, line } = from;
  if (state.step === line.length) return;
  const next = await advance((now) => (now === from ? atStep(state, state.step + 1) : null));
  if (next) setTimeout(playOut, BEAT_MS, next);
}

/** @param {View} view */
function lineControls({ state, line }) {
  const chip = (/** @type {string} */ move, /** @type {number} */ i) =>
    button(
      `step-${i + 1}`,
      {
        class: "chip",
        "aria-pressed": `${i + 1 === state.step}`,
        click: () => change((view) => atStep(view.state, i + 1)),
      },
      html("span", { class: `dot ${moverAt(state, state.ply + i)}` }),
      move,
    );
  // Both buttons go with the line, so they pass the focus on.
  const end = (/** @type {(view: View) => State} */ make) => () => {
    find.focus({ preventScroll: true });
    change(make);
  };
  const leave = end((view) => atPly(view.state, view.state.ply));
  const keep = end((view) => playedOn(view, ...view.line.slice(view.state.step)));
  const keeping = state.ply < state.moves.length ? "Replace the later moves" : "Add to the game";
  return [
    html("div", { class: "chips", role: "group", "aria-label": "The solver’s line" }, ...line.map(chip)),
    html(
      "div",
      { class: "row" },
      button("leave-line", { click: leave }, "Back to the game"),
      !taskOf(state) && button("keep-line", { class: "quiet", click: keep }, keeping),
    ),
  ];
}
