// Stepping through the game, undo and redo, the options, and a new game.

import { byId } from "./dom.js";
import { atPly, BLANK, nextGame } from "./scene.js";
import { canRedo, canUndo, change, current, onView, open, redo, undo } from "./session.js";

/** @import {View} from "./survey.js" */

/** @type {Record<string, (view: View) => number>} */
const STEPS = {
  first: () => 0,
  back: ({ scene }) => Math.max(scene.ply - 1, 0),
  forward: ({ scene, reach }) => Math.min(scene.ply + 1, reach),
  last: ({ reach }) => reach,
};

/** @type {Record<string, string>} */
const STEP_KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

const rules = byId("rules", HTMLSelectElement);
const policy = byId("policy", HTMLSelectElement);

export function startControls() {
  for (const [id, target] of Object.entries(STEPS)) {
    const step = (/** @type {View} */ view) =>
      target(view) === view.scene.ply ? null : atPly(view.scene, target(view));
    byId(id).addEventListener("click", () => change(step));
  }
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", redo);
  byId("new-game").addEventListener("click", () => open(nextGame(current()?.scene ?? BLANK)));
  rules.addEventListener("change", () => choose({ rules: rules.value, ownRules: rules.value }));
  policy.addEventListener("change", () => choose({ onForbidden: policy.value }));
  addEventListener("keydown", onKey);
  onView(show);
}

/** @param {{rules: string, ownRules: string} | {onForbidden: string}} option */
function choose(option) {
  change(({ scene }) => ({ ...scene, ...option }));
}

/** @param {View} view */
function show(view) {
  // A disabled button would drop the keyboard's focus.
  /** @type {(id: string, useful: boolean) => void} */
  const offer = (id, useful) => byId(id).setAttribute("aria-disabled", `${!useful}`);
  for (const [id, target] of Object.entries(STEPS)) offer(id, target(view) !== view.scene.ply);
  offer("undo", canUndo());
  offer("redo", canRedo());
  rules.value = view.scene.rules;
  policy.value = view.scene.onForbidden;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea, pre");
  if (typing || event.defaultPrevented || event.altKey) return;
  const command = event.ctrlKey || event.metaKey;
  const history = event.key.toLowerCase() === "z" && (event.shiftKey ? "redo" : "undo");
  const id = command ? history : STEP_KEYS[event.key];
  if (!id) return;
  event.preventDefault();
  byId(id).click();
}
