// Holds the view, and is the only way to change it.
//
// Changes wait in a queue, and each starts from the result of the one before. None ever
// passes another: one that the server fails is tried again, and one that is refused takes
// the later ones with it.

import { ApiError } from "./api.js";
import { whileBusy } from "./busy.js";
import { dismiss, inform, messageOf, warn } from "./notice.js";
import { BLANK } from "./scene.js";
import { survey } from "./survey.js";
import { noteChange } from "./timeline.js";

/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */
/** @import {Color} from "./types.js" */

/** @typedef {Scene | null | Promise<Scene | null>} Outcome null leaves the view as it is */
/** @typedef {"link" | "open" | "change" | "undo" | "redo"} Cause */
/** @typedef {{point: string, color: Color}} Stone */

/**
 * @typedef {object} Change
 * @property {Cause} cause
 * @property {() => Outcome} make
 * @property {Stone} [stone] what it is meant to put on the board
 * @property {(view: View | null) => void} finish
 */

/** @type {View | null} */
let view = null;
/** @type {Change[]} the first is being made */
let queue = [];
/** @type {ApiError | null} how the server last failed the first */
let failure = null;
/** @type {number | null} runs until the first is tried again */
let pause = null;

/** @type {((view: View, cause: Cause | null) => void)[]} */
const viewListeners = [];
/** @type {((cause: Cause | null) => void)[]} */
const queueListeners = [];

export const current = () => view;
export const currentScene = () => view?.scene ?? BLANK;

/** The stones that were pressed and wait for the server, in order. */
export const pendingStones = () => stonesOf(queue);

/** @param {(view: View, cause: Cause | null) => void} listener with no cause, the view is the same as before */
export function onView(listener) {
  viewListeners.push(listener);
}

/** @param {(cause: Cause | null) => void} listener the cause is that of a change that has just joined the queue */
export function onQueue(listener) {
  queueListeners.push(listener);
}

/**
 * Goes to the scene that the user's act makes of the view. An error is shown, and changes nothing.
 * @param {(view: View) => Outcome} make
 * @param {{cause?: Cause, stone?: Stone}} [details]
 * @returns {Promise<View | null>} the new view, if there is one
 */
export function change(make, { cause = "change", stone } = {}) {
  const repeated = failure && pendingStones().some(({ point }) => point === stone?.point);
  const linkUnseen = queue[0]?.cause === "link" && (failure || !view);
  if (repeated || linkUnseen) {
    retry();
    return Promise.resolve(null);
  }
  if (!failure) dismiss();
  return enqueue({ cause, stone, make: () => view && make(view) });
}

/**
 * A change that the page makes by itself, which leaves any notice to be read.
 * @param {(view: View) => Outcome} make
 */
export const advance = (make) => enqueue({ cause: "change", make: () => view && make(view) });

/**
 * Goes to a scene that owes nothing to the view, in place of all that is waiting.
 * @param {() => Outcome} make
 * @param {Cause} [cause]
 */
export function open(make, cause = "open") {
  dropQueue();
  dismiss();
  return enqueue({ cause, make });
}

/** Whether the server is failing changes that the user can do without. */
export const canGiveUp = () => failure !== null && queue[0]?.cause !== "link";

export function giveUp() {
  dropQueue();
  dismiss();
  announce(null);
}

/**
 * @param {Omit<Change, "finish">} change
 * @returns {Promise<View | null>}
 */
function enqueue(change) {
  return new Promise((finish) => {
    queue.push({ ...change, finish });
    announceQueue(change.cause);
    if (queue.length === 1) proceed();
    else retry();
  });
}

function proceed() {
  if (queue[0]) whileBusy(attempt(queue[0]));
}

/** @param {Change} first */
async function attempt(first) {
  try {
    const scene = await first.make();
    const next = scene && (await survey(scene));
    if (first === queue[0]) accept(first, next);
  } catch (error) {
    if (first !== queue[0]) return;
    if (error instanceof ApiError && error.mayPass) hold(error);
    else refuse(error);
  }
}

/**
 * @param {Change} first
 * @param {View | null} next
 */
function accept(first, next) {
  if (failure && pendingStones().length > 0) inform("The server failed for a moment. No move was lost.");
  else if (failure) dismiss();
  failure = null;
  if (next) {
    if (view) noteChange(view.scene, next.scene, first.cause);
    view = next;
    announce(first.cause);
  }
  first.finish(next);
  // After a stone that is only explained, the later ones would go to the wrong player.
  const explained = first.stone && first.stone.point === next?.scene.move;
  if (explained && pendingStones().length > 1) {
    refuse(`The move ${next.scene.move} was not played.`);
  } else {
    queue.shift();
    announceQueue(null);
    proceed();
  }
}

/**
 * Also redraws, which puts back a control whose change was refused.
 * @param {unknown} trouble
 */
function refuse(trouble) {
  const later = stonesOf(queue.slice(1)).filter(({ point }) => point !== queue[0]?.stone?.point);
  dropQueue();
  announce(null);
  warn(later.length > 0 ? `${messageOf(trouble)} Not played either: ${namesOf(later)}.` : trouble);
}

/** @param {ApiError} error */
function hold(error) {
  failure = error;
  pause = setTimeout(retry, error.retryAfterMs);
  const stones = pendingStones();
  const waiting = stones.length > 0 ? ` Not played yet: ${namesOf(stones)}.` : "";
  const remedy = canGiveUp() ? { label: "Give up", act: giveUp } : null;
  warn(`${messageOf(error)}${waiting} The page keeps trying.`, remedy);
  announceQueue(null);
}

function retry() {
  if (endPause()) proceed();
}

/** @returns whether there was one */
function endPause() {
  if (pause === null) return false;
  clearTimeout(pause);
  pause = null;
  return true;
}

function dropQueue() {
  for (const { finish } of queue) finish(null);
  queue = [];
  failure = null;
  endPause();
  announceQueue(null);
}

/**
 * A point that was pressed twice has one stone.
 * @param {Change[]} changes
 */
function stonesOf(changes) {
  const stones = changes.flatMap(({ stone }) => stone ?? []);
  return stones.filter(({ point }, i) => stones.findIndex((stone) => stone.point === point) === i);
}

/** @param {Stone[]} stones */
const namesOf = (stones) => stones.map(({ point }) => point).join(", ");

/** @param {Cause | null} cause */
function announce(cause) {
  for (const listener of viewListeners) if (view) listener(view, cause);
}

/** @param {Cause | null} cause */
function announceQueue(cause) {
  for (const listener of queueListeners) listener(cause);
}
