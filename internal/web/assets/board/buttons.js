// Stepping through the game, undo and redo, the options, and a new game.

import { byId } from "../dom.js";
import { canTakeBack, change, current, currentState, onQueue, onView, open, takeBack } from "../state/queue.js";
import { atPly, nextGame } from "../state/state.js";
import { canRedo, canUndo, redone, undone } from "../state/undo.js";
import { atShownPly } from "../state/view.js";
import { taskOf } from "../tour/lessons.js";

/** @import {State} from "../state/state.js" */
/** @import {View} from "../state/view.js" */

/**
 * The moment that each button leads to. While the solver's line is on view, they step through that.
 * @type {Record<string, (view: View) => number>}
 */
const STEPS = {
  first: ({ state }) => (state.step > 0 ? state.ply : 0),
  back: ({ shown }) => Math.max(shown.ply - 1, 0),
  forward: (view) => Math.min(view.shown.ply + 1, endOf(view)),
  last: (view) => endOf(view),
};

/** @param {View} view */
const endOf = ({ state, line, reach }) => (line.length > 0 ? state.ply + line.length : reach);

/** @type {Record<string, string>} */
const STEP_KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

const rules = byId("rules", HTMLSelectElement);
const policy = byId("policy", HTMLSelectElement);

export function startButtons() {
  for (const [id, target] of Object.entries(STEPS)) {
    const step = (/** @type {View} */ view) =>
      target(view) === view.shown.ply ? null : atShownPly(view, target(view));
    byId(id).addEventListener("click", () => change(step));
  }
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", () => change(redone, { cause: "redo" }));
  byId("new-game").addEventListener("click", () => open(() => nextGame(currentState())));
  rules.addEventListener("change", () => choose({ rules: rules.value, ownRules: null }));
  policy.addEventListener("change", () => choose({ onForbidden: policy.value }));
  addEventListener("keydown", onKey);
  onView(show);
  onQueue(showUndo);
}

/** Takes back what is newest: a press that is waiting, a line on view, or a change of the game. */
function undo() {
  if (canTakeBack()) takeBack();
  else if (current()?.line.length) change(({ state }) => atPly(state, state.ply));
  else change(undone, { cause: "undo" });
}

/**
 * Other options may have another line, so the solver's goes back to its start.
 * @param {Partial<State>} option
 */
function choose(option) {
  change(({ state }) => ({ ...state, ...option, step: 0 }));
}

/**
 * A disabled button would drop the keyboard's focus.
 * @type {(id: string, useful: boolean) => void}
 */
const offer = (id, useful) => byId(id).setAttribute("aria-disabled", `${!useful}`);

/** @param {View} view */
function show(view) {
  for (const [id, target] of Object.entries(STEPS)) offer(id, target(view) !== view.shown.ply);
  rules.value = view.state.rules;
  rules.disabled = taskOf(view.state) !== undefined; // other rules would have other answers
  policy.value = view.state.onForbidden;
}

function showUndo() {
  const view = current();
  offer("undo", canTakeBack() || (view !== null && (view.line.length > 0 || canUndo(view))));
  offer("redo", canRedo());
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || event.altKey || !(event.target instanceof Element)) return;
  const command = event.ctrlKey || event.metaKey;
  if (event.target.matches(command ? "textarea" : "input, select, textarea, pre")) return; // the key is theirs
  const history = event.key.toLowerCase() === "z" && (event.shiftKey ? "redo" : "undo");
  const id = command ? history : STEP_KEYS[event.key];
  if (!id) return;
  event.preventDefault();
  byId(id).click();
}
