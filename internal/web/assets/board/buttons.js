// Stepping through the game, undo and redo, the options, and a new game.

import { byId } from "./dom.js";
import { taskOf } from "./lessons.js";
import { atPly, nextGame } from "./scene.js";
import { canGiveUp, change, current, currentScene, giveUp, onQueue, onView, open } from "./session.js";
import { atShownPly } from "./survey.js";
import { redone, undone } from "./timeline.js";

/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */

/**
 * The moment that each button leads to. While the solver's line is on view, they step through that.
 * @type {Record<string, (view: View) => number>}
 */
const STEPS = {
  first: ({ scene }) => (scene.step > 0 ? scene.ply : 0),
  back: ({ shown }) => Math.max(shown.ply - 1, 0),
  forward: (view) => Math.min(view.shown.ply + 1, endOf(view)),
  last: (view) => endOf(view),
};

/** @param {View} view */
const endOf = ({ scene, line, reach }) => (line.length > 0 ? scene.ply + line.length : reach);

/** @type {Record<string, string>} */
const STEP_KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

const rules = byId("rules", HTMLSelectElement);
const policy = byId("policy", HTMLSelectElement);

export function startControls() {
  for (const [id, target] of Object.entries(STEPS)) {
    const step = (/** @type {View} */ view) =>
      target(view) === view.shown.ply ? null : atShownPly(view, target(view));
    byId(id).addEventListener("click", () => change(step));
  }
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", () => change(redone, { cause: "redo" }));
  byId("new-game").addEventListener("click", () => open(() => nextGame(currentScene())));
  rules.addEventListener("change", () => choose({ rules: rules.value, ownRules: null }));
  policy.addEventListener("change", () => choose({ onForbidden: policy.value }));
  addEventListener("keydown", onKey);
  onView(show);
  onQueue(showUndo);
}

/** Takes back what is newest: moves that the server is failing, the solver's line, or a change of the game. */
function undo() {
  if (canGiveUp()) giveUp();
  else if (current()?.line.length) change(({ scene }) => atPly(scene, scene.ply));
  else change(undone, { cause: "undo" });
}

/**
 * Other options may have another line, so the solver's goes back to its start.
 * @param {Partial<Scene>} option
 */
function choose(option) {
  change(({ scene }) => ({ ...scene, ...option, step: 0 }));
}

/**
 * A disabled button would drop the keyboard's focus.
 * @type {(id: string, useful: boolean) => void}
 */
const offer = (id, useful) => byId(id).setAttribute("aria-disabled", `${!useful}`);

/** @param {View} view */
function show(view) {
  for (const [id, target] of Object.entries(STEPS)) offer(id, target(view) !== view.shown.ply);
  rules.value = view.scene.rules;
  rules.disabled = taskOf(view.scene) !== undefined; // other rules would have other answers
  policy.value = view.scene.onForbidden;
}

function showUndo() {
  const view = current();
  offer("undo", canGiveUp() || (view !== null && (view.line.length > 0 || undone(view) !== null)));
  offer("redo", redone() !== null);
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
