// Holds the view, and is the only way to change it.
//
// Changes wait in a queue, and each starts from the result of the one before. None is merged
// with another, or passes it. One that the server fails is tried again, and one that is refused
// takes the later ones with it. A change that cannot join the queue is refused with a notice.

import { ApiError } from "../api.js";
import { whileBusy } from "../busy.js";
import { dismiss, messageOf, warn } from "../notice.js";
import { BLANK } from "./state.js";
import { noteChange } from "./undo.js";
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

/** @type {((view: View, cause: Cause | null) => void)[]} */
const viewListeners = [];
/** @type {((cause: Cause | null) => void)[]} */
const queueListeners = [];

export const current = () => view;
export const currentState = () => view?.state ?? BLANK;

/** The presses that wait for the server, in order. */
export const pendingPresses = () => queue.flatMap(({ press }) => press ?? []);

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
 * @param {{cause?: Cause, press?: Press}} [details]
 * @returns {Promise<View | null>} the new view, if there is one
 */
export async function change(make, { cause = "change", press } = {}) {
  if (!view) {
    tell("That was not done, since the game is not open yet.");
    return null;
  }
  if (!failure) dismiss();
  const done = enqueue({ cause, press, make: () => view && make(view) });
  if (failure) tell();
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
  if (cause === "link") view = null; // the address has left it
  keepFirst(0);
  dismiss();
  return enqueue({ cause, make });
}

/** Whether the newest change is one that Undo should take out of the queue. */
export const canTakeBack = () => view !== null && (failure !== null || queue.at(-1)?.press !== undefined);

export const takeBack = () => giveUpFrom(queue.length - 1);

/**
 * Shows a message, and after it what the server is failing to do. With neither, the notice goes.
 * @param {string} [message]
 */
export function tell(message = "") {
  const presses = pendingPresses();
  const waiting = presses.length > 0 ? ` Not played yet: ${namesOf(presses)}.` : "";
  const remedy = view && { label: "Give up", act: () => giveUpFrom(0) };
  if (failure) warn(`${message} ${messageOf(failure)}${waiting} The page keeps trying.`.trim(), remedy);
  else if (message) warn(message);
  else dismiss();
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
  });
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
  if (failure || !view) dismiss();
  failure = null;
  queue.shift();
  if (next) {
    if (view) noteChange(view.state, next.state, first.cause, first.press !== undefined);
    view = next;
    announce(first.cause);
  }
  first.finish(next);
  // After a stone that is only explained, the later ones would go to the wrong player.
  const explained = first.press && first.press.point === next?.state.move;
  if (explained && pendingPresses().length > 0) refuse(`The press on ${next.state.move} made no move.`, 0);
  announceQueue(null);
  proceed();
}

/**
 * @param {unknown} trouble
 * @param {number} [firstLost] the place in the queue from which presses are lost with it
 */
function refuse(trouble, firstLost = 1) {
  const lost = queue.slice(firstLost).flatMap(({ press }) => press ?? []);
  giveUpFrom(0);
  warn(lost.length > 0 ? `${messageOf(trouble)} Not played either: ${namesOf(lost)}.` : trouble);
}

/** @param {ApiError} error */
function hold(error) {
  const isNews = error.message !== failure?.message;
  failure = error;
  pause = setTimeout(proceed, error.retryAfterMs);
  if (isNews) tell();
  announceQueue(null);
}

/**
 * Also redraws, which puts back a control whose change is given up.
 * @param {number} place in the queue
 */
function giveUpFrom(place) {
  keepFirst(place);
  announce(null);
  tell();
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

/** @param {Press[]} presses */
export const namesOf = (presses) => presses.map(({ point }) => point).join(", ");

/** @param {Cause | null} cause */
function announce(cause) {
  for (const listener of viewListeners) if (view) listener(view, cause);
}

/** @param {Cause | null} cause */
function announceQueue(cause) {
  for (const listener of queueListeners) listener(cause);
}
