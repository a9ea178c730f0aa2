// Holds the view, and is the only way to change it.
//
// Changes wait in line, so each starts from the result of the one before: no click is
// lost, and a slow answer cannot overwrite a newer one. Opening a scene drops the line.

import { whileBusy } from "./busy.js";
import { dismiss, warn } from "./notice.js";
import { sameGame } from "./scene.js";
import { survey } from "./survey.js";

/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */

/** @typedef {Scene | null | undefined} Outcome nothing leaves the view as it is */

/** @type {View | null} */
let view = null;
/** @type {((view: View) => void)[]} */
const listeners = [];
/** @type {Scene[]} */
const past = [];
/** @type {Scene[]} */
const future = [];
/** @type {{tail: Promise<unknown>}} */
let line = { tail: Promise.resolve() };

export const current = () => view;
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** @param {(view: View) => void} listener */
export function onView(listener) {
  listeners.push(listener);
}

/**
 * Goes to the scene that a step makes of the view. An error is shown, and changes nothing.
 * @param {(view: View) => Outcome | Promise<Outcome>} step
 */
export function change(step) {
  return enqueue(() => view && step(view), remember).catch(complain);
}

/**
 * Goes to a scene that owes nothing to the view.
 * @param {Scene} scene
 * @param {(error: unknown) => null | Promise<null>} onError
 */
export function open(scene, onError = complain) {
  line = { tail: Promise.resolve() };
  return enqueue(() => scene, remember).catch(onError);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/**
 * @param {Scene[]} from
 * @param {Scene[]} to
 */
function travel(from, to) {
  const keep = (/** @type {Scene} */ left) => {
    from.pop();
    to.push(left);
  };
  return enqueue(() => from.at(-1), keep).catch(complain);
}

/**
 * Only a change of the game is worth undoing; a change of the moment on view is not.
 * @param {Scene} left
 * @param {Scene} reached
 */
function remember(left, reached) {
  if (sameGame(left, reached)) return;
  past.push(left);
  future.length = 0;
}

/**
 * Also redraws, which puts back a control whose change was refused.
 * @param {unknown} error
 */
function complain(error) {
  announce();
  warn(error);
  return null;
}

function announce() {
  for (const listener of listeners) if (view) listener(view);
}

/**
 * @param {() => Outcome | Promise<Outcome>} step
 * @param {(left: Scene, reached: Scene) => void} keep
 * @returns {Promise<View | null>} the new view, if there is one
 */
function enqueue(step, keep) {
  const mine = line;
  const run = async () => {
    if (mine !== line) return null;
    const scene = await step();
    const next = scene && (await survey(scene));
    if (!next || mine !== line) return null;
    if (view) keep(view.scene, next.scene);
    view = next;
    dismiss();
    announce();
    return next;
  };
  const done = mine.tail.then(run).catch((error) => (mine === line ? Promise.reject(error) : null));
  mine.tail = done.catch(() => null);
  return whileBusy(done);
}
