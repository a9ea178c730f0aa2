// Holds the view, and is the only way to change it.
//
// Changes wait in a queue, and each starts from the result of the one before. None is merged
// with another, or passes it. One that the server fails is tried again, and one that is refused
// takes the later ones with it. A change that cannot join the queue is refused with a notice.

import { ApiError } from "../api.js";
import { whileBusy } from "../busy.js";
import { dismiss, messageOf, warn } from "../notice.js";
import { BLANK } from "./state.js";
import { noteChange, restoreTimeline } from "./undo.js";
import { viewOf } from "./view.js";

/** @import {Color} from "api" */
/** @import {State} from "./state.js" */
/** @import {View} from "./view.js" */

/** @typedef {State | null | Promise<State | null>} Outcome null leaves the view as it is */
/** @typedef {"link" | "open" | "change" | "undo" | "redo"} Cause */

/**
 * @typedef {object} Press
 * @property {string} point or "pass"
 * @property {Color} color of the stone that it is meant to place
 * @property {boolean} plays whether it was made with the Play tool
 */

/**
 * @typedef {object} Change
 * @property {Cause} cause
 * @property {() => Outcome} make
 * @property {Press} [press]
 * @property {string} [name] what a notice calls it, if the user would miss it
 * @property {Promise<View | null>} done
 * @property {(view: View | null) => void} finish
 */

/** @type {View | null} null while a link is being opened */
let view = null;
/** @type {Change[]} the first is being made */
let queue = [];
/** @type {ApiError | null} how the server last failed the first */
let failure = null;
/** @type {number | undefined} runs until the first is tried again */
let pause;
/** What the user's last act was told. It stays beside any news of the server. */
let remark = "";
/** How many games have been opened. */
let opened = 0;

/** @type {((view: View, cause: Cause | null) => void)[]} */
const viewListeners = [];
/** @type {((cause: Cause | null) => void)[]} */
const queueListeners = [];

export const current = () => view;
export const currentState = () => view?.state ?? BLANK;

/** The presses that wait for the server, in order. */
export const pendingPresses = () => queue.flatMap(({ press }) => press ?? []);

/** The names of those presses, and of any other waiting change that has one. */
export const pendingNames = () => namesIn(queue);

/** Whether nothing but moves is waiting, so that they are meant for the board on view. */
export const onlyMovesWait = () => queue.every(({ press }) => press?.plays);

/** @param {(view: View, cause: Cause | null) => void} listener with no cause, the view is the same as before */
export function onView(listener) {
  viewListeners.push(listener);
}

/** @param {(cause: Cause | null) => void} listener the cause is that of a change that has just joined the queue */
export function onQueue(listener) {
  queueListeners.push(listener);
}

/**
 * Goes to the state that the user's act makes of the view. An error is shown, and changes nothing.
 * @param {(view: View) => Outcome} make
 * @param {{cause?: Cause, press?: Press, name?: string}} [details]
 * @returns {Promise<View | null>} the new view, if there is one
 */
export async function change(make, { cause = "change", press, name = press?.point } = {}) {
  if (!view) {
    tell("That was not done, since the game is not open yet.");
    return null;
  }
  tell();
  const done = enqueue({ cause, press, name, make: () => view && make(view) });
  if (failure) showNotice();
  return done;
}

/**
 * A change that the page makes by itself, which leaves any notice to be read.
 * @param {(view: View) => Outcome} make
 */
export const advance = (make) => enqueue({ cause: "change", make: () => view && make(view) });

/**
 * Goes to a state that owes nothing to the view, in place of all that is waiting.
 * @param {() => Outcome} make
 * @param {Cause} [cause]
 */
export function open(make, cause = "open") {
  // The browser's history keeps what was waiting in a game that it has left.
  const lost = cause === "link" ? [] : pendingNames();
  if (cause === "link") view = null;
  opened++;
  keepFirst(0);
  tell(lost.length > 0 ? `Not played in the game that was left: ${lost.join(", ")}` : "");
  return enqueue({ cause, make });
}

/**
 * Waits for the changes that are in the queue.
 * @returns {Promise<View | null>} the view after them, unless another game has been opened
 */
export async function afterQueue() {
  const before = opened;
  await Promise.all(queue.map(({ done }) => done));
  return opened === before ? view : null;
}

/** Whether Undo should take something out of the queue. */
export const canTakeBack = () => view !== null && (failure !== null || pendingNames().length > 0);

/** Takes out the newest press with all that follows it, or else everything. */
export function takeBack() {
  const newest = queue.findLastIndex(({ name }) => name);
  giveUpFrom(Math.max(newest, 0));
}

/**
 * Answers an act of the user's, without hiding what the server is failing to do.
 * @param {unknown} [trouble] an error or a message, if the act had any
 */
export function tell(trouble) {
  remark = trouble ? messageOf(trouble) : "";
  showNotice();
}

function showNotice() {
  const waiting = pendingNames().length > 0 ? ` Not played yet: ${pendingNames().join(", ")}.` : "";
  const remedy = view && { label: "Give up", act: () => giveUpFrom(0) };
  if (failure) warn(`${remark} ${messageOf(failure)}${waiting} The page keeps trying.`.trim(), remedy);
  else if (remark) warn(remark);
  else dismiss();
}

/** @param {Omit<Change, "done" | "finish">} change */
function enqueue(change) {
  /** @type {PromiseWithResolvers<View | null>} */
  const { promise: done, resolve: finish } = Promise.withResolvers();
  queue.push({ ...change, done, finish });
  announceQueue(change.cause);
  if (queue.length === 1) proceed();
  return done;
}

function proceed() {
  if (queue[0]) whileBusy(attempt(queue[0]));
}

/** @param {Change} first */
async function attempt(first) {
  let next;
  try {
    const state = await first.make();
    next = state && (await viewOf(state));
  } catch (error) {
    if (first !== queue[0]) return;
    if (error instanceof ApiError && error.mayPass) hold(error);
    else refuse(error);
    return;
  }
  if (first === queue[0]) accept(first, next);
}

/**
 * @param {Change} first
 * @param {View | null} next
 */
function accept(first, next) {
  queue.shift();
  if (failure) {
    failure = null;
    showNotice();
  }
  if (next) {
    if (view) noteChange(view.state, next.state, first.cause, first.press !== undefined);
    else if (first.cause !== "link") restoreTimeline(undefined); // it led back from a link that never opened
    view = next;
    announce(first.cause);
  }
  first.finish(next);
  // After a stone that is only explained, the later ones would go to the wrong player.
  const explained = first.press && first.press.point === next?.state.move;
  if (explained && pendingNames().length > 0) refuse(`The press on ${next.state.move} made no move.`, 0);
  announceQueue(null);
  proceed();
}

/**
 * @param {unknown} trouble
 * @param {number} [firstLost] the place in the queue from which presses are lost with it
 */
function refuse(trouble, firstLost = 1) {
  const lost = namesIn(queue.slice(firstLost));
  giveUpFrom(0);
  warn(lost.length > 0 ? `${messageOf(trouble)} Not played either: ${lost.join(", ")}.` : trouble);
}

/** @param {ApiError} error */
function hold(error) {
  const isNews = error.message !== failure?.message;
  failure = error;
  pause = setTimeout(proceed, error.retryAfterMs);
  if (isNews) showNotice();
  announceQueue(null);
}

/**
 * Also redraws, which puts back a control whose change is given up.
 * @param {number} place in the queue
 */
function giveUpFrom(place) {
  keepFirst(place);
  announce(null);
  showNotice();
}

/** @param {number} count of the changes that stay in the queue */
function keepFirst(count) {
  for (const { finish } of queue.slice(count)) finish(null);
  queue = queue.slice(0, count);
  if (count === 0) {
    failure = null;
    clearTimeout(pause);
  }
  announceQueue(null);
}

/** @param {Change[]} changes */
const namesIn = (changes) => changes.flatMap(({ name }) => name ?? []);

/** @param {Cause | null} cause */
function announce(cause) {
  for (const listener of viewListeners) if (view) listener(view, cause);
}

/** @param {Cause | null} cause */
function announceQueue(cause) {
  for (const listener of queueListeners) listener(cause);
}
